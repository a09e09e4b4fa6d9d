import {
  ANN,
  attack,
  BOB,
  brute,
  dawnBroke,
  fact,
  hpLost,
  pass,
  tableOf,
  timePassed,
} from '../../../../test/diceless/index.js';

const death = { character: 'a' };
const died = fact('CharacterDied', 'wounds.death', 'a');

describe('Death', () => {
  it("needs the consent of the character's player", () => {
    const t = tableOf({ a: { owner: 'ann' } });
    expect(t.refusal('recordDeath', death)).toBe(
      'FORBIDDEN consent.willing: A has not consented to Death. Their player can, with the consent command.',
    );
    expect(t.refusal('recordDeath', death, ANN)).toBeUndefined();
    t.do('consent', { character: 'a', deed: 'DEATH' }, ANN);
    expect(t.refusal('recordDeath', death, BOB)).toBe('FORBIDDEN table.rights: A is not your character.');
    expect(t.do('recordDeath', death)).toEqual([hpLost('a', 3, 'DEATH', 'wounds.death'), died]);
    expect(t.character('a')).toMatchObject({ dead: true, hp: 0, consents: [] });
  });

  it('comes to a fighter only once they are defeated', () => {
    const t = tableOf({ a: {}, b: {}, c: brute(5) }).fight(['a', 'b'], 'c');
    expect(t.refusal('recordDeath', death)).toBe('wounds.death: A is still standing in a fight.');
    t.turn(pass('a'), pass('b'), attack('c', 'a'));
    expect(t.character('a').dead).toBe(false);
    expect(t.do('recordDeath', death)).toEqual([died]);
  });

  it('ends healing, resting and rulings', () => {
    const t = tableOf({ a: { utilitySkills: ['LARCENY'] } });
    t.do('recordDeath', death);
    expect(t.do('advanceTime', { days: 7 })).toEqual([timePassed(10_080), dawnBroke(7)]);
    expect([
      t.refusal('recordDeath', death),
      t.refusal('rest', { characters: ['a'], hours: 8 }),
      t.refusal('adjudicate', { character: 'a', reason: 'Up!', hp: 1 }),
      t.refusal('useSkill', { character: 'a', skill: 'LARCENY' }),
    ]).toEqual(Array(4).fill('wounds.death: A is dead.'));
    t.do('editSheet', { character: 'a', maxHp: 9 });
    expect(t.character('a').hp).toBe(0);
  });
});
