import { ANN, BOB, entered, fact, inFight, tableOf, turnBegan } from '../../../../test/diceless/index.js';

const terms = { character: 'a', opponent: 'b' };
const theChallenge = { challenge: 'e4' };
const closed = (accepted) =>
  fact('ChallengeClosed', 'fight.challenge', 'a', { ...theChallenge, opponent: 'b', accepted });
const rivals = (b = {}) => tableOf({ a: { owner: 'ann' }, b: { owner: 'bob', ...b }, c: {} });

function challenged(more = {}, b = {}) {
  const t = rivals(b);
  t.do('challenge', { ...terms, ...more }, ANN);
  return t;
}

describe('A challenge', () => {
  it("is issued by the challenger's player, once", () => {
    const t = challenged();
    expect(t.last.events).toEqual([
      fact('ChallengeIssued', 'fight.challenge', 'a', { ...theChallenge, opponent: 'b', sparring: false }),
    ]);
    expect(t.refusal('challenge', terms, BOB)).toBe('FORBIDDEN table.rights: A is not your character.');
    expect(t.refusal('challenge', terms, ANN)).toBe('fight.challenge: That challenge stands already.');
    expect(
      [{ opponent: 'c' }, { character: 'c' }].map((other) => t.refusal('challenge', { ...terms, ...other })),
    ).toEqual([undefined, undefined]);
  });

  it('is between two who could fight', () => {
    expect(rivals().fight('b', 'c').refusal('challenge', terms)).toBe('fight.sides: B is already in a fight.');
    expect(rivals({ kind: 'NPC', hidden: true }).refusal('challenge', terms)).toBe(
      'table.hidden-npcs: Reveal B first.',
    );
  });

  it('locks both sheets until it is closed', () => {
    const t = challenged();
    const refusals = () => ['a', 'b', 'c'].map((character) => t.refusal('editSheet', { character, shield: true }));
    expect(refusals()).toEqual([
      ...['A', 'B'].map((name) => `sheet.equipment: ${name}'s shield can't change while a challenge stands.`),
      undefined,
    ]);
    expect(t.do('declineChallenge', theChallenge, BOB)).toEqual([closed(false)]);
    expect(refusals()).toEqual([undefined, undefined, undefined]);
  });

  it('can be withdrawn by the challenger, and closed by no other player', () => {
    const t = challenged();
    expect(t.refusal('declineChallenge', theChallenge, { id: 'cy', role: 'PLAYER' })).toBe(
      'FORBIDDEN table.rights: B is not your character.',
    );
    expect(t.do('declineChallenge', theChallenge, ANN)).toEqual([closed(false)]);
    expect(t.refusal('acceptChallenge', theChallenge, BOB)).toBe(
      'NOT_FOUND table.references: There is no open challenge "e4".',
    );
  });

  it("starts a duel on its terms when the opponent's player accepts", () => {
    const t = challenged({ sparring: true, deadlineSeconds: 30 });
    expect(t.refusal('acceptChallenge', theChallenge, ANN)).toBe('FORBIDDEN table.rights: B is not your character.');
    expect(t.do('acceptChallenge', theChallenge, BOB)).toEqual([
      closed(true),
      ...[
        inFight('FightStarted', 'fight.sparring', undefined, { sides: ['A', 'B'], sparring: true }),
        entered('a', 'A'),
        entered('b', 'B'),
        inFight('DeadlineSet', 'fight.deadline', undefined, { seconds: 30 }),
        turnBegan(1),
      ].map((event) => ({ ...event, fight: 'f-e5' })),
    ]);
  });

  it('names the sides of two namesakes by their ids', () => {
    expect(challenged({}, { name: 'A' }).do('acceptChallenge', theChallenge, BOB)[1].sides).toEqual(['a', 'b']);
  });
});
