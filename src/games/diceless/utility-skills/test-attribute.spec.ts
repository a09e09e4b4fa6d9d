import {
  attack,
  duel,
  fact,
  horrorFaced,
  hpLost,
  inFight,
  pass,
  sanityLost,
  tableOf,
  turnBegan,
} from '../../../../test/diceless/index.js';

const rule = 'test.resistance';
const resisted = (character, outcome, fields = {}) =>
  fact('ResistanceTested', rule, character, { attribute: 'WIS', outcome, ...fields });
const hazard = (characters, ...thresholds) => ({ characters, attribute: 'WIS', thresholds });

describe('An attribute test', () => {
  it.each([
    [14, 'SUCCESS'],
    [15, 'FAILURE'],
  ])('of STR 14 against %i is a %s, and costs nothing', (threshold, outcome) => {
    const test = { attribute: 'STR', threshold, task: 'The door' };
    expect(tableOf({ a: { str: 14 } }).do('testAttribute', { character: 'a', ...test })).toEqual([
      fact('AttributeTested', 'test.attribute', 'a', { ...test, outcome }),
    ]);
  });
});

describe('A resistance test', () => {
  it('gives each of a group the consequence of the lowest threshold that they miss', () => {
    const [drowsy, asleep] = [
      { threshold: 12, consequence: 'Drowsy' },
      { threshold: 8, consequence: 'Asleep' },
    ];
    expect(
      tableOf({ a: { wis: 7 }, b: { wis: 8 }, c: {} }).do('testResistance', hazard(['a', 'b', 'c'], drowsy, asleep)),
    ).toEqual([resisted('a', 'FAILURE', asleep), resisted('b', 'FAILURE', drowsy), resisted('c', 'SUCCESS')]);
  });

  it('can take HP and Sanity', () => {
    expect(
      tableOf({ a: {} }).do(
        'testResistance',
        hazard(['a'], { threshold: 13, hp: 1, severity: 'BLUNT', sanity: 2, losesTurn: true }),
      ),
    ).toEqual([
      resisted('a', 'FAILURE', { threshold: 13 }),
      hpLost('a', 1, 'HAZARD', rule, { severity: 'BLUNT' }),
      horrorFaced('a'),
      sanityLost('a', 2, 'sanity.horror'),
    ]);
  });

  it("can take a fighter's turn", () => {
    const t = duel({ wis: 7 });
    expect(t.do('testResistance', hazard(['a', 'b'], { threshold: 8, losesTurn: true }, { threshold: 13 }))).toEqual([
      resisted('a', 'FAILURE', { threshold: 8 }),
      inFight('ActionVoided', rule, 'a'),
      resisted('b', 'FAILURE', { threshold: 13 }),
    ]);
    expect(t.turn(attack('a', 'b'), pass('b'))).toEqual([turnBegan(2)]);
  });
});
