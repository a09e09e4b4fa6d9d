import { agreed, larp, rolledIn, side, sides } from '../../../test/dice/d10.js';
import { ANN, BOB, GM } from '../../../test/dice/table.js';
import { openResultsSeen } from './view.js';

/** Ann has lost to Bob, unless the faces say otherwise. */
function challenged({ face = 2, other = 9, ann = {}, ...attack } = {}) {
  const table = larp(ann);
  table.do('d10LarpOpposedChallenge', sides({ face, damage: 1, ...attack }, { face: other }));
  return table;
}
const openFor = (table, viewer = GM) => openResultsSeen(table.state, table.sight(viewer)).map(({ id }) => id);

describe('a retest', () => {
  test('costs the loser a point of Willpower, and the new result stands', () => {
    const table = challenged();
    table.do('d10LarpRetest', { character: 'ann', face: 9, opponentFace: 2 });
    expect(table.toldTo(BOB)).toBe(
      'Ann spends Willpower on a retest. The dice show 9 and 2 with real dice: Ann succeeds.',
    );
    expect([table.character('ann').willpowerLeft, table.character('bob').damage]).toEqual([1, 0]);
    table.do('d10LarpAcceptResult', { character: 'bob' }, BOB);
    expect([table.character('bob').damage, openFor(table)]).toEqual([1, []]);
  });

  test('by Willpower comes once a challenge, and the Narrator can grant more', () => {
    const table = challenged();
    table.do('d10LarpRetest', { character: 'ann', face: 9, opponentFace: 2 });
    expect(table.refusal('d10LarpRetest', { character: 'bob' }, BOB)).toBe(
      'd10.retests: This challenge has had its Willpower retest.',
    );
    expect(table.refusal('d10LarpRetest', { character: 'bob', cause: 'NARRATOR' }, BOB)).toMatch(/Only a GM can grant/);
    expect(rolledIn(table.do('d10LarpRetest', { character: 'bob', cause: 'NARRATOR' })).typedIn).toBe(false);
    expect(table.character('bob').willpowerLeft).toBe(2);
  });

  test('is only for a loser with Willpower left', () => {
    expect(challenged().refusal('d10LarpRetest', { character: 'bob' })).toBe(
      'd10.retests: Bob did not lose, and only a loser retests.',
    );
    expect(challenged({ ann: { willpower: 0 } }).refusal('d10LarpRetest', { character: 'ann' })).toMatch(
      /no Willpower left/,
    );
  });

  test('keeps the called shot and the pools of the first roll', () => {
    const table = challenged({ calledShot: 'HEAD' });
    table.do(
      'd10LarpEditSheet',
      { character: 'ann', potence: 5, attributes: { physical: 50, social: 5, mental: 5 } },
      ANN,
    );
    expect(rolledIn(table.do('d10LarpRetest', { character: 'ann', face: 9, opponentFace: 2 })).total).toBe(14);
    table.do('d10LarpAcceptResult', { character: 'bob' });
    expect(table.toldTo()).toMatch(/misses, and does no damage.$/);
  });

  test('gives back no more Willpower by a ruling than was spent', () => {
    const table = challenged();
    table.do('d10LarpRetest', { character: 'ann' }, ANN);
    expect(table.do('d10LarpAdjudicate', { character: 'ann', reason: 'Slept', willpower: 5 })).toMatchObject([
      { willpower: 1 },
    ]);
    expect(table.do('d10LarpAdjudicate', { character: 'ann', reason: 'Drained', willpower: -5 })).toMatchObject([
      { willpower: -2 },
    ]);
  });
});

describe('a result', () => {
  test("is not the winner's to accept", () => {
    expect(challenged().refusal('d10LarpAcceptResult', { character: 'bob' }, BOB)).toBe(
      'FORBIDDEN d10.retests: Ann lost, so their player or a GM accepts the result.',
    );
  });

  test('becomes final when the next challenge of either party begins', () => {
    const table = challenged({ face: 9, other: 2 });
    table.do('d10LarpStaticChallenge', side('ann', { target: 5 }), ANN);
    expect([table.character('bob').damage, openFor(table)]).toEqual([1, ['ch-e4']]);
    expect(table.refusal('d10LarpRetest', { character: 'bob' })).toBe(
      'd10.retests: Bob has no result that is still open.',
    );
    expect(table.refusal('d10LarpAcceptResult', { character: 'ann', challenge: 'ch-e3' })).toMatch(/not the challenge/);
  });

  test('of two 10s has no loser, does no damage, and is a question for the Narrator', () => {
    const table = challenged({ face: 10, other: 10 });
    expect(table.last.events.at(-1)).toMatchObject({ type: 'D10LarpQuestionOpened', kind: 'BOTH_SUCCEEDED' });
    expect(table.refusal('d10LarpRetest', { character: 'bob' })).toMatch(/did not lose/);
    expect(table.do('d10LarpAcceptResult', { character: 'ann' }, ANN)).toHaveLength(1);
  });

  test('stays open through a secret challenge, which has a result of its own and does no harm', () => {
    const table = challenged();
    table.do('d10LarpStaticChallenge', side('ann', { target: 9, face: 1, secret: true }));
    expect([openFor(table), openFor(table, ANN)]).toEqual([['ch-e3', 'ch-e4'], ['ch-e3']]);
    expect(table.refusal('d10LarpRetest', { character: 'ann', secret: true })).toMatch(/^dice.secret/);
    table.do('d10LarpRetest', { character: 'ann', secret: true, cause: 'NARRATOR' });
    expect(table.seenBy(ANN)).toEqual([]);
    expect(table.refusal('d10LarpOpposedChallenge', { ...sides({ damage: 1 }), secret: true })).toMatch(/^dice.secret/);
  });
});

describe('in a round', () => {
  test("an attack spends one of the attacker's actions, and counts them among the attackers once", () => {
    const table = larp({ extraActions: 1 });
    table.do('d10LarpBeginRound');
    table.do('d10LarpOpposedChallenge', sides(), ANN);
    table.do('d10LarpOpposedChallenge', sides(), ANN);
    expect(table.character('bob')).toMatchObject({ attackers: ['ann'], actionsLeft: 1 });
    expect(table.refusal('d10LarpOpposedChallenge', sides(), ANN)).toBe(
      'd10.rounds: Ann has no action left this round.',
    );
    expect(table.refusal('d10LarpOpposedChallenge', { ...sides(), takesAction: false }, ANN)).toMatch(/^FORBIDDEN/);
    table.do('d10LarpBeginRound');
    expect([table.character('ann').actionsLeft, table.character('bob').attackers]).toEqual([2, []]);
    table.do('d10LarpEndRounds');
    expect(table.character('ann').actionsLeft).toBeNull();
  });

  test("a contested challenge spends both actions and both consents, and doesn't count the defender's attack", () => {
    const table = agreed(larp());
    table.do('d10LarpContestedChallenge', sides());
    expect(table.character('ann')).toMatchObject({ actionsLeft: 0, attackers: [], consents: [] });
    expect(table.character('bob')).toMatchObject({ actionsLeft: 0, attackers: ['ann'], consents: [] });
  });

  test("a contested challenge needs each player's own consent, and an unspent action", () => {
    const table = larp();
    expect(table.refusal('d10LarpContestedChallenge', sides())).toMatch(/no round has begun/);
    table.do('d10LarpBeginRound');
    expect(table.refusal('d10LarpContestedChallenge', sides(), ANN)).toMatch(
      /^FORBIDDEN d10.contested: Bob has not agreed/,
    );
    expect(table.refusal('d10LarpConsent', { character: 'bob', opponent: 'ann' })).toMatch(/Only Bob's own player/);
    table.do('d10LarpConsent', { character: 'bob', opponent: 'ann' }, BOB);
    expect(table.refusal('d10LarpContestedChallenge', sides(), ANN)).toBeUndefined();
    table.do('d10LarpStaticChallenge', side('bob', { target: 5, takesAction: true }), BOB);
    expect(table.refusal('d10LarpContestedChallenge', sides(), ANN)).toBe(
      'd10.rounds: Bob has no action left this round.',
    );
  });
});

test("a player gives no bonuses for someone else's character", () => {
  expect(larp().refusal('d10LarpOpposedChallenge', sides({}, { bonus: -5 }), ANN)).toMatch(/give more for Bob than/);
});

test('an attack in the open reveals a hidden NPC, and a secret one does not', () => {
  const table = larp({}, { kind: 'NPC', hidden: true });
  table.do('d10LarpOpposedChallenge', { ...sides(), secret: true });
  expect(table.character('bob', ANN)).toBeUndefined();
  table.do('d10LarpOpposedChallenge', sides({ face: 1 }, { face: 4 }));
  expect(table.toldTo(ANN)).toBe(
    'Bob appears. Ann makes a physical challenge with Melee against Bob. The dice show 1 and 4 with real dice: Ann fails on a fumble.',
  );
});

test('the story tells a result that the next challenge closes only if its blow lands', () => {
  const closing = (attacker) => {
    const table = larp();
    table.do('d10LarpOpposedChallenge', sides({ face: 9, ...attacker }, { face: 2 }));
    const events = table.do('d10LarpPutChallenge', side('bob', { opponent: 'ann' }));
    return table.ruleset.events.tell(events, (id) => table.sight(ANN).nameOf(id), table.last);
  };
  const next = 'Bob comes at Ann with a physical attack (Melee), and waits for an answer.';
  expect(closing({})).toBe(next);
  expect(closing({ damage: 1 })).toBe(`The result stands: Ann succeeds. Bob takes 1 point of damage. ${next}`);
});
