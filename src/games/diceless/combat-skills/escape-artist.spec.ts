import {
  attack,
  cast,
  dawnBroke,
  declared,
  duel,
  fact,
  foundGone,
  inFight,
  knows,
  mage,
  paid,
  pass,
  skillSpent,
  spell,
  Table,
  tableOf,
  timePassed,
  turnBegan,
  usesRestored,
  wonBy,
} from '../../../../test/diceless/index.js';

const artist = knows('ESCAPE_ARTIST');
const flee = pass('a', 'ESCAPE_ARTIST');
const escaped = inFight('FighterEscaped', 'skill.escape-artist', 'a');

describe('Escape artist', () => {
  it('needs INT 10 and no heavy armor', () => {
    const t = new Table();
    expect(t.refusalOfSheet({ ...artist, int: 10 })).toBeUndefined();
    expect(t.refusalOfSheet({ ...artist, int: 9 })).toBe('skill.escape-artist: Escape artist needs INT 10 or more.');
    expect(t.refusalOfSheet({ ...artist, heavyArmor: true })).toBe(
      'skill.escape-artist: Escape artist needs no heavy armor.',
    );
  });

  it('takes the place of an attack', () => {
    expect(duel(artist).refusal('declare', attack('a', 'b', 'ESCAPE_ARTIST'))).toBe(
      "skill.escape-artist: Escape artist doesn't go with an attack.",
    );
  });

  it('leaves the fight before any hit lands', () => {
    const t = duel(artist);
    expect(t.do('declare', flee)).toEqual([
      declared('a', 'PASS', { skill: 'ESCAPE_ARTIST' }),
      skillSpent('a', 'ESCAPE_ARTIST'),
      fact('EscapeSpent', 'skill.escape-artist', 'a'),
    ]);
    expect(t.turn(attack('b', 'a'))).toEqual([escaped, foundGone('b', 'a'), wonBy('blue')]);
    expect(t.fightView().fighters.map(({ status }) => status)).toEqual(['ESCAPED', 'STANDING']);
  });

  it('leaves spent what was spent on its user', () => {
    const t = tableOf({ a: artist, b: {}, c: mage('DAMAGE'), d: knows('MEASURED_ADVANCE') }).fight(
      ['a', 'b'],
      ['c', 'd'],
    );
    expect(t.turn(flee, pass('b'), cast('c', spell('DAMAGE', 1, 'a')), attack('d', 'a', 'MEASURED_ADVANCE'))).toEqual([
      ...paid('c', 'DAMAGE', 1, 'a'),
      escaped,
      foundGone('c', 'a', { source: 'MAJOR_SPELL', prevented: 2 }),
      foundGone('d', 'a'),
      turnBegan(2),
    ]);
    expect(t.fightView().fighters[3].skillsSpent).toEqual(['MEASURED_ADVANCE']);
  });

  it('works once between two dawns', () => {
    const t = duel(artist);
    t.turn(flee, pass('b'));
    t.fight('a', 'b', { id: 'g' });
    expect(t.refusal('declare', flee)).toBe('skill.escape-artist: A has already used Escape artist today.');
    expect(t.do('advanceTime', { days: 1 })).toEqual([
      timePassed(1440),
      dawnBroke(),
      usesRestored('a', { escape: true }),
    ]);
    expect(t.refusal('declare', flee)).toBeUndefined();
  });
});
