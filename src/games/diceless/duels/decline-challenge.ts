import { Input, requireControl } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import { challengeNamed, closeChallenge, ForChallengeInput } from './challenge-input.js';

@Input('Declines a challenge, or withdraws your own.')
export class DeclineChallengeInput extends ForChallengeInput {}

export const declineChallenge: DicelessCommand<DeclineChallengeInput> = {
  input: DeclineChallengeInput,
  characters: () => [],
  authorize(state, { challenge: id }, actor) {
    const { character, opponent } = challengeNamed(state, id);
    if (state.characters.get(character).sheet.owner !== actor.id)
      requireControl(actor, state.characters.get(opponent).sheet);
  },
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { challenge: id }) {
    closeChallenge(draft, challengeNamed(draft.state, id), false);
  },
};
