import { resolveOrVoid } from '../../src/engine/timeline/resolve.js';
import { larp, rolledIn, sides } from './d10.js';
import { DiceTable } from './table.js';

/** What becomes of an entry at a table where the past went otherwise. */
const retold = (entry, { ruleset, state }) =>
  resolveOrVoid(ruleset, state, { ...entry, trims: 'KEEP_ENDINGS' }).resolution;

function after(table, name, input) {
  table.do(name, input);
  return table;
}

describe('A roll is trimmed', () => {
  test('of a real die whose face the skill die no longer has', () => {
    const playing = (die) => after(new DiceTable('SKILL_DIE', { ann: {}, bob: {} }), 'skillDieSetHouseRules', { die });
    const test = { character: 'ann', opponent: 'bob', skill: 'AGILITY', opponentFace: 'TWO' };
    const { events, trimmed } = retold(
      playing('D6').preview('skillDieOpposedTest', { ...test, face: 'SIX' }),
      playing('SYMBOL'),
    );
    expect([events, trimmed.leftOut]).toEqual([playing('SYMBOL').do('skillDieOpposedTest', test), ["Ann's real die"]]);
  });

  test('of the real dice in a pool that show more than the die now can', () => {
    const playing = (sides) =>
      after(new DiceTable('DICE_POOL', { ann: { ranks: { Lore: 2 } } }), 'dicePoolSetHouseRules', { sides });
    const check = { character: 'ann', skill: 'Lore' };
    const [{ faces: seeded }] = playing(4).do('dicePoolCheck', check);
    const typed = seeded.map((_face, index) => (index === 0 ? 3 : 6));
    const { events, trimmed } = retold(playing(6).preview('dicePoolCheck', { ...check, faces: typed }), playing(4));
    expect([events[0].faces, trimmed.leftOut]).toEqual([
      [3, ...seeded.slice(1)],
      typed.slice(1).map(() => "Ann's real 6"),
    ]);
  });

  test('of a weapon that is no longer on the sheet, and keeps its dice', () => {
    const entry = larp({ weapons: [{ name: 'Axe' }] }).preview('d10LarpOpposedChallenge', sides({ weapon: 'Axe' }));
    const { events, trimmed } = retold(entry, larp());
    expect([events, trimmed.leftOut]).toEqual([larp().do('d10LarpOpposedChallenge', sides()), ["Ann's Axe"]]);
    expect(rolledIn(events)).toEqual(rolledIn(entry.events));
  });
});

describe('In the d10 game', () => {
  test('a death that was ruled for someone who was staked is void once they no longer were', () => {
    const ruling = (changes) => ({ character: 'bob', reason: 'Dawn', ...changes });
    const staked = after(larp(), 'd10LarpAdjudicate', ruling({ staked: true }));
    expect(retold(staked.preview('d10LarpAdjudicate', ruling({ dead: true })), larp()).void.message).toBe(
      'Bob was staked then, and no longer is.',
    );
    expect(retold(staked.preview('d10LarpAdjudicate', ruling({ damage: 1 })), larp()).void).toBeUndefined();
  });

  test('what was said of two 10s is no answer on a hit to a limb', () => {
    const answer = { question: 'duel', answer: 'Both fall' };
    const rolled = (face) =>
      after(larp(), 'd10LarpOpposedChallenge', { id: 'duel', ...sides({ face: 10, calledShot: 'LIMB' }, { face }) });
    const hit = after(rolled(2), 'd10LarpAcceptResult', { character: 'bob' });
    expect(retold(rolled(10).preview('d10LarpAnswerQuestion', answer), hit).void.message).toBe(
      'That was the answer to a question of another kind.',
    );
  });

  test("a challenge takes its caller's id, which no other can have had", () => {
    const table = after(larp(), 'd10LarpOpposedChallenge', { id: 'duel', ...sides() });
    table.do('d10LarpAcceptResult', { character: 'bob', challenge: 'duel' });
    expect(table.refusal('d10LarpOpposedChallenge', { id: 'duel', ...sides() })).toBe(
      'table.references: The id "duel" is taken.',
    );
  });
});
