import {
  attack,
  countered,
  duel,
  guardGained,
  hit,
  knows,
  pass,
  reacted,
  skillSpent,
  tableOf,
  turnBegan,
  TWO_HANDED,
} from '../../../../test/diceless/index.js';

const sentry = knows('VIGILANCE', 'DISENGAGE');
const trickster = knows('DIRTY_TRICK');
const trick = attack('b', 'a', 'DIRTY_TRICK');
const watched = (turn) => [reacted('a', 'VIGILANCE', { turn }), skillSpent('a', 'VIGILANCE')];
const seen = (character, skill) => countered(character, skill, 'a', 'skill.vigilance');

describe('Vigilance', () => {
  it('is only a reaction', () => {
    expect(duel(sentry).refusal('declare', pass('a', 'VIGILANCE'))).toBe(
      "skill.vigilance: Vigilance is a reaction, and can't be declared.",
    );
  });

  it('makes every Dirty trick of the turn meet the Guard', () => {
    const t = tableOf({ a: sentry, b: trickster, c: trickster }).fight('a', ['b', 'c']);
    t.turn(pass('a'), trick, attack('c', 'a', 'DIRTY_TRICK'));
    expect(t.react('a', 'VIGILANCE')).toEqual([
      ...watched(1),
      seen('b', 'DIRTY_TRICK'),
      seen('c', 'DIRTY_TRICK'),
      hit('b', 'a', { guard: 1 }),
      hit('c', 'a', { guard: 1 }),
      turnBegan(2),
    ]);
  });

  it('makes Initiative meet the Guard', () => {
    const t = duel(sentry, knows('INITIATIVE'));
    t.turn(attack('b', 'a', 'INITIATIVE'));
    expect(t.react('a', 'VIGILANCE')).toEqual([
      ...watched(0),
      seen('b', 'INITIATIVE'),
      hit('b', 'a', { guard: 1 }),
      turnBegan(1),
    ]);
  });

  it('is not offered at Guard 0', () => {
    const t = duel(sentry, knows('INITIATIVE'));
    t.rule('a', { guard: -2 });
    expect(t.turn(attack('b', 'a', 'INITIATIVE'))).toEqual([
      hit('b', 'a', { hp: 1 }, 'skill.initiative'),
      turnBegan(1),
    ]);
  });

  it('is not offered after another skill', () => {
    expect(duel(sentry, trickster).turn(pass('a', 'DISENGAGE'), trick)).toEqual([
      guardGained('a', 1, 'skill.disengage'),
      hit('b', 'a', { hp: 1 }, 'skill.dirty-trick'),
      turnBegan(2),
    ]);
  });

  it('is not offered against an attack that would meet the Guard anyway', () => {
    const t = duel(sentry, { ...knows('SHIELD_SLAM'), shield: true });
    expect(t.turn(pass('a'), attack('b', 'a', 'SHIELD_SLAM'))).toEqual([
      hit('b', 'a', { guard: 2 }, 'skill.shield-slam'),
      turnBegan(2),
    ]);
  });

  it('is not offered against a trickster who is held off', () => {
    const t = duel({ ...knows('VIGILANCE', 'LONGER_REACH'), ...TWO_HANDED }, trickster);
    t.turn(attack('a', 'b', 'LONGER_REACH'), pass('b'));
    expect(t.turn(pass('a'), trick).map(({ type }) => type)).toEqual(['HitMissed', 'TurnBegan']);
  });
});
