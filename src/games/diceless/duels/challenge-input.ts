import { Id, Input, noSuch } from '../../../engine/index.js';
import type { DicelessDraft } from '../command.js';
import type { DicelessState } from '../state.js';
import type { Challenge } from './open-challenge.js';

@Input('Names a challenge.')
export class ForChallengeInput {
  @Id('The challenge.') challenge!: string;
}

export function challengeNamed(state: DicelessState, id: string): Challenge {
  const standing = state.challenges.get(id);
  if (!standing) throw noSuch('open challenge', id);
  return standing;
}

export function closeChallenge(draft: DicelessDraft, { id, character, opponent }: Challenge, accepted: boolean): void {
  draft.emit({ type: 'ChallengeClosed', rule: 'fight.challenge', challenge: id, character, opponent, accepted });
}
