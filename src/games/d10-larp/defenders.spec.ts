import { larp, rolledIn, side, sides, termsIn } from '../../../test/dice/d10.js';
import { ANN, BOB, GM } from '../../../test/dice/table.js';
import { d10LarpSheet } from '../../../test/dice/sheets.js';

const armed = { physical: 7, dots: { Melee: 2 }, weapons: [{ name: 'Axe', damage: 3 }] };
const types = (events) => events.map(({ type }) => type.replace('D10Larp', ''));
const axe = side('bob', { opponent: 'ann', weapon: 'Axe' });
const put = side('ann', { opponent: 'bob', id: 'duel' });

function inARound(houseRules = {}, bob = {}) {
  const table = larp({ extraActions: 1 }, { ...armed, ...bob });
  table.do('d10LarpSetHouseRules', { typedDice: true, ...houseRules });
  table.do('d10LarpBeginRound');
  return table;
}

describe('An attack that is stated with consent', () => {
  test("replaces the one in another player's command, and deals its damage if it wins", () => {
    const table = inARound();
    table.do('d10LarpConsent', { ...axe, face: 5 }, BOB);
    const events = table.do('d10LarpContestedChallenge', sides({ face: 5 }, { attribute: 'MENTAL' }), ANN);
    expect(termsIn(events)).toMatchObject({ defense: { pool: 9, dots: 2 }, counterblow: { damage: 3 } });
    expect(rolledIn(events)).toMatchObject({ opponentFace: 5, outcome: 'FAILURE' });
    table.do('d10LarpAcceptResult', { character: 'ann' }, ANN);
    expect(table.character('ann').damage).toBe(3);
  });

  test.each([
    ['a GM who gives only the pools', GM, {}, 3],
    ['a GM who gives the particulars', GM, { damage: 1 }, 1],
  ])('yields only to particulars, in the command of %s', (_who, actor, defender, damage) => {
    const table = inARound();
    table.do('d10LarpConsent', axe, BOB);
    table.do('d10LarpConsent', side('ann', { opponent: 'bob', damage: 2 }), ANN);
    const { blow, counterblow } = termsIn(table.do('d10LarpContestedChallenge', sides({}, defender), actor));
    expect([blow.damage, counterblow.damage]).toEqual([2, damage]);
  });

  test('gives way to another pool that its own player attacks with', () => {
    const table = inARound();
    table.do('d10LarpConsent', { character: 'ann', opponent: 'bob' }, ANN);
    table.do('d10LarpConsent', axe, BOB);
    const input = { attacker: side('bob', { attribute: 'SOCIAL' }), defender: side('ann') };
    expect(termsIn(table.do('d10LarpContestedChallenge', input, BOB)).blow.damage).toBe(0);
  });

  test('shows others its pool and called shot, and neither its numbers nor its weapon', () => {
    const table = inARound({ openSheets: true });
    table.do('d10LarpConsent', { ...axe, calledShot: 'HEAD' }, BOB);
    const heard = { attribute: 'PHYSICAL', skill: 'Melee', calledShot: 'HEAD' };
    expect(table.seenBy(ANN)).toEqual([
      {
        type: 'D10LarpConsentChanged',
        rule: 'd10.contested',
        character: 'bob',
        opponent: 'ann',
        given: true,
        ...heard,
      },
    ]);
    expect([table.isReadableBy(ANN), table.isReadableBy(BOB)]).toEqual([false, true]);
  });

  test('is checked as it is stated', () => {
    const table = inARound();
    const refusal = (input) => table.refusal('d10LarpConsent', input, BOB);
    expect(refusal({ ...axe, weapon: 'Bow' })).toBe('d10.damage: Bob has no weapon named "Bow".');
    expect(() => refusal({ ...axe, attribute: undefined })).toThrow('An attack needs its `attribute`.');
    expect(() => refusal({ ...axe, given: false })).toThrow('a withdrawal takes none');
    table.do('d10LarpStaticChallenge', side('bob', { target: 5, takesAction: true }), BOB);
    expect(refusal(axe)).toBe('d10.rounds: Bob has no action left this round.');
  });
});

describe('A challenge that is put to its defender', () => {
  test('spends its action at once, and is rolled against the pool that the defender names', () => {
    const table = inARound();
    expect(types(table.do('d10LarpPutChallenge', { ...put, face: 9 }, ANN))).toEqual([
      'AttackerCounted',
      'ActionSpent',
      'ChallengePut',
    ]);
    expect(table.refusal('d10LarpDefend', side('bob'), ANN)).toMatch(/Bob is not your character/);
    const events = table.do('d10LarpDefend', side('bob', { bonus: 2, face: 3 }), BOB);
    expect(types(events)).toEqual(['ChallengeBegan', 'Rolled']);
    expect(rolledIn(events)).toMatchObject({ challenge: 'duel', character: 'ann', total: 14, opponentTotal: 14 });
    expect(table.refusal('d10LarpDefend', side('bob'), BOB)).toBe('d10.defenders: No challenge waits for Bob.');
  });

  test('becomes a contest if the defender offers one and the attacker accepts, for one action each', () => {
    const table = inARound();
    table.do('d10LarpPutChallenge', { ...put, damage: 1 }, ANN);
    const accept = { character: 'ann', accepted: true };
    expect(table.refusal('d10LarpAnswerOffer', accept, ANN)).toMatch(/Bob has offered no contest/);
    table.do('d10LarpConsent', axe, BOB);
    expect(table.refusal('d10LarpAnswerOffer', accept, GM)).toMatch(/Only Ann's own player/);
    const events = table.do('d10LarpAnswerOffer', accept, ANN);
    expect(types(events)).toEqual(['ActionSpent', 'ConsentUsed', 'ChallengeBegan', 'Rolled']);
    expect(termsIn(events)).toMatchObject({ kind: 'CONTESTED', blow: { damage: 1 }, counterblow: { damage: 3 } });
    expect(['ann', 'bob'].map((id) => table.character(id).actionsLeft)).toEqual([1, 0]);
  });

  test.each([
    ['d10LarpAnswerOffer', { character: 'ann', accepted: false }, ANN, 1],
    ['d10LarpDefend', side('bob'), BOB, 0],
  ])('loses its offer of a contest to %s', (command, input, actor, stillWaiting) => {
    const table = inARound();
    table.do('d10LarpPutChallenge', put, ANN);
    table.do('d10LarpConsent', axe, BOB);
    table.do(command, input, actor);
    expect(table.character('bob')).toMatchObject({ consents: [], actionsLeft: 1 });
    expect(table.state.play.waiting.size).toBe(stillWaiting);
  });

  test("is its attacker's only one, outlasts the round, and can be withdrawn", () => {
    const table = inARound();
    table.do('d10LarpPutChallenge', put, ANN);
    table.do('d10LarpBeginRound');
    expect(table.refusal('d10LarpPutChallenge', { ...put, id: 'more' }, ANN)).toMatch(/still waits/);
    expect(table.refusal('d10LarpWithdrawChallenge', { character: 'bob' }, BOB)).toMatch(/No challenge of Bob's/);
    table.do('d10LarpWithdrawChallenge', { character: 'ann' }, ANN);
    expect(table.refusal('d10LarpDefend', side('bob', { challenge: 'duel' }), BOB)).toMatch(/No such challenge/);
  });

  test("is the only way to attack another player's character under defendersChoose", () => {
    const rules = { defendersChoose: true };
    const table = inARound(rules);
    expect(table.refusal('d10LarpOpposedChallenge', sides(), ANN)).toMatch(/^FORBIDDEN d10.defenders: Bob's player/);
    expect([
      table.refusal('d10LarpPutChallenge', put, ANN),
      table.refusal('d10LarpOpposedChallenge', sides(), GM),
      inARound(rules, { kind: 'NPC' }).refusal('d10LarpOpposedChallenge', sides(), ANN),
      inARound().refusal('d10LarpOpposedChallenge', sides(), ANN),
    ]).toEqual([undefined, undefined, undefined, undefined]);
  });

  test('is needed for a contest too under defendersChoose, unless the defender has stated their attack', () => {
    const table = inARound({ defendersChoose: true });
    table.do('d10LarpConsent', { character: 'bob', opponent: 'ann' }, BOB);
    expect(table.refusal('d10LarpContestedChallenge', sides(), ANN)).toMatch(/^FORBIDDEN d10.defenders: Bob's player/);
    table.do('d10LarpConsent', axe, BOB);
    expect(table.refusal('d10LarpContestedChallenge', sides(), ANN)).toBeUndefined();
  });

  test('costs its attacker an action of the new round, if it becomes a contest only there', () => {
    const table = inARound();
    table.do('d10LarpPutChallenge', put, ANN);
    table.do('d10LarpBeginRound');
    table.do('d10LarpConsent', axe, BOB);
    table.do('d10LarpAnswerOffer', { character: 'ann', accepted: true }, ANN);
    expect(['ann', 'bob'].map((id) => table.character(id).actionsLeft)).toEqual([1, 0]);
  });
});

describe('Under retestsWait', () => {
  const shrug = side('ann', { target: 1 });
  function lostByBob(bob = {}, retestsWait = true) {
    const table = inARound({ retestsWait }, bob);
    table.do('createD10LarpCharacter', d10LarpSheet('cat'), ANN);
    table.do('d10LarpOpposedChallenge', sides({ face: 9 }, { face: 2 }));
    return table;
  }

  test.each([
    ['d10LarpStaticChallenge', shrug],
    ['d10LarpOpposedChallenge', { attacker: side('ann'), defender: side('cat') }],
    ['d10LarpOpposedChallenge', { attacker: side('cat'), defender: side('bob') }],
    ['d10LarpContestedChallenge', { attacker: side('ann'), defender: side('cat') }],
    ['d10LarpPutChallenge', put],
  ])("the winner's player can't close the result with %s", (command, input) => {
    expect(lostByBob().refusal(command, input, ANN)).toMatch(/^FORBIDDEN d10.retests: Bob may still retest/);
    expect(lostByBob({}, false).refusal(command, input, ANN)).toBeUndefined();
  });

  test('a Narrator and the loser can, and so can the winner once no retest is left', () => {
    const retested = lostByBob();
    retested.do('d10LarpRetest', { character: 'bob', face: 9, opponentFace: 2 });
    expect([
      lostByBob().refusal('d10LarpStaticChallenge', shrug, GM),
      lostByBob().refusal('d10LarpStaticChallenge', { ...shrug, character: 'bob' }, BOB),
      lostByBob({ willpower: 0 }).refusal('d10LarpStaticChallenge', shrug, ANN),
      lostByBob({ kind: 'NPC' }).refusal('d10LarpStaticChallenge', shrug, ANN),
      retested.refusal('d10LarpStaticChallenge', shrug, ANN),
    ]).toEqual(Array(5).fill(undefined));
  });
});
