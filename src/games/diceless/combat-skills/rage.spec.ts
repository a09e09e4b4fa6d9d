import {
  attack,
  blasted,
  brute,
  cast,
  duel,
  fact,
  fightEnded,
  guardLost,
  hit,
  horrorFaced,
  inFight,
  knows,
  mage,
  paid,
  pass,
  sanityLost,
  spell,
  Table,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const berserk = { ...knows('RAGE'), wis: 8 };
const rage = pass('a', 'RAGE');
const began = [inFight('RageBegan', 'skill.rage', 'a', { hp: 1 }), guardLost('a', 2, 'skill.rage')];
const fury = inFight('FuryGathered', 'skill.rage', 'a', { turns: 1 });

function enraged(a = {}, b = {}) {
  const t = duel({ ...berserk, ...a }, b);
  t.turn(rage, pass('b'));
  return t;
}

describe('Rage', () => {
  it('needs WIS 8 or less', () => {
    expect(new Table().refusalOfSheet({ ...berserk, wis: 9 })).toBe('skill.rage: Rage needs WIS 8 or less.');
  });

  it('trades the Guard for 1 HP above the maximum', () => {
    const t = duel(berserk);
    expect(t.turn(attack('a', 'b', 'RAGE'), pass('b'))).toEqual([
      ...began,
      hit('a', 'b', { guard: 1 }),
      fury,
      turnBegan(2),
    ]);
    expect(t.stand('a')).toBe('0/4');
  });

  it('adds 1 to an attack on the next turn, and on that turn only', () => {
    const t = enraged();
    expect(t.turn(attack('a', 'b'), pass('b'))).toEqual([hit('a', 'b', { guard: 2 }), turnBegan(3)]);
    expect(t.turn(attack('a', 'b'), pass('b'))).toEqual([hit('a', 'b', { hp: 1 }), turnBegan(4)]);
  });

  it('drops a shield for the rest of the fight', () => {
    const t = duel({ ...berserk, ...knows('RAGE', 'SHIELD_SLAM'), shield: true }, knows('DISARMING'));
    expect(t.turn(rage, pass('b'))).toEqual([
      ...began,
      inFight('ShieldDropped', 'skill.rage', 'a'),
      fury,
      turnBegan(2),
    ]);
    expect(t.refusal('declare', attack('a', 'b', 'SHIELD_SLAM'))).toBe(
      'skill.shield-slam: Shield slam needs a shield.',
    );
    t.turn(pass('a'));
    expect(t.refusal('declare', attack('b', 'a', 'DISARMING'))).toBeUndefined();
  });

  it('loses its HP first, which leaves no wound', () => {
    const t = enraged();
    expect(t.turn(pass('a'), attack('b', 'a'))).toEqual([hit('b', 'a', { hp: 1, rageHp: 1 }), turnBegan(3)]);
    expect(t.character('a')).toMatchObject({ hp: 3, wounds: [], health: 'UNHURT' });
  });

  it('is wounded by what goes beyond that HP', () => {
    const t = enraged({}, brute(3));
    expect(t.turn(pass('a'), attack('b', 'a'))).toEqual([hit('b', 'a', { hp: 3, rageHp: 1 }), turnBegan(3)]);
    expect(t.stand('a')).toBe('0/1');
  });

  it('does not pass a wounded fighter off as unhurt', () => {
    const t = tableOf({ a: berserk, b: {} });
    t.rule('a', { hp: -1 });
    t.fight('a', 'b').turn(rage, pass('b'));
    expect(t.character('a')).toMatchObject({ hp: 3, health: 'HURT' });
  });

  it('takes its HP back when the fight ends', () => {
    const t = enraged();
    expect(t.do('endFight', { fight: 'f' })).toEqual([
      fightEnded('CALLED_OFF'),
      fact('RageFaded', 'skill.rage', 'a', { hp: 1 }),
    ]);
    expect(t.stand('a')).toBe('2/3');
  });

  it('is the one skill that the deranged can use', () => {
    const t = duel({ ...berserk, ...knows('RAGE', 'DISENGAGE'), sanity: 0 });
    expect(t.refusal('declare', pass('a', 'DISENGAGE'))).toBe(
      'sanity.derangement: A is too deranged to use Disengage.',
    );
    expect(t.refusal('declare', rage)).toBeUndefined();
  });

  it('makes its user immune to horror until the fight ends', () => {
    const t = enraged();
    expect(t.do('loseSanity', { characters: ['a', 'b'], points: 2 })).toEqual([
      fact('HorrorFaced', 'skill.rage', 'a', { immune: true }),
      horrorFaced('b'),
      sanityLost('b', 2, 'sanity.horror'),
    ]);
    t.do('endFight', { fight: 'f' });
    expect(t.do('loseSanity', { characters: ['a'], points: 2 })).toEqual([
      horrorFaced('a'),
      sanityLost('a', 2, 'sanity.horror'),
    ]);
  });

  it('neither pays for a spell nor adds to it', () => {
    expect(enraged(mage('DAMAGE')).turn(cast('a', spell('DAMAGE', 1, 'b')), pass('b'))).toEqual([
      ...paid('a', 'DAMAGE', 1, 'b'),
      blasted('a', 'b', { guard: 2 }),
      turnBegan(3),
    ]);
  });
});
