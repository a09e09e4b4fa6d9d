import { faceOf, reckoned } from '../../engine/index.js';
import type { D10LarpDraft } from './events.js';
import { challengeOdds, isSuccess, judge, SIDES } from './judge.js';
import type { Challenge } from './state.js';

export interface TypedFaces {
  readonly face?: number;
  readonly opponentFace?: number;
}

/** Rolls for a challenge or a retest of it. A dry run gives the odds instead. */
export function rollFor(
  draft: D10LarpDraft,
  { challenge, character, opponent, secret, openThreshold, terms }: Omit<Challenge, 'willpowerSpent'>,
  typed: TypedFaces,
): void {
  const odds = challengeOdds(terms);
  const { seed } = draft.entry;
  if (seed === undefined) {
    draft.emit(reckoned({ character, opponent, openThreshold, odds }));
    return;
  }
  const face = typed.face ?? faceOf(seed, 'character', SIDES);
  const opponentFace = opponent === undefined ? undefined : (typed.opponentFace ?? faceOf(seed, 'opponent', SIDES));
  const { outcome, isChanceRoll } = judge(terms, [face, opponentFace]);
  draft.emit({
    type: 'D10LarpRolled',
    rule: 'd10.challenge',
    challenge,
    character,
    opponent,
    face,
    opponentFace,
    outcome,
    success: isSuccess(outcome),
    fumble: face === 1,
    chanceRoll: isChanceRoll,
    typedIn: (typed.face ?? typed.opponentFace) !== undefined,
    total: face + terms.attack.pool,
    opponentTotal: (opponentFace ?? 0) + terms.defense.pool,
    secret,
    openThreshold,
    odds,
  });
  // Nobody lost, so no retest can follow, and the Narrator need not wait.
  if (outcome === 'BOTH_SUCCEED' && opponent !== undefined) {
    draft.emit({
      type: 'D10LarpQuestionOpened',
      rule: 'd10.fumbles',
      question: challenge,
      kind: 'BOTH_SUCCEEDED',
      character,
      opponent,
      secret,
    });
  }
}
