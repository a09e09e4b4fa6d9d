import {
  authorizeTypedIn,
  CharacterInput,
  Flag,
  Id,
  Input,
  optional,
  requireControl,
  requireTwo,
  sheetOf,
  trimExtras,
} from '../../engine/index.js';
import { ChallengeId, challengeId, engage, spendAction } from './begin.js';
import { D10LarpAttackInput } from './blow.js';
import type { D10LarpCommand } from './events.js';
import { authorizeAttack, squareUp } from './opposed-challenge.js';
import { refuse } from './rule-texts.js';
import { attackOf, heardOf } from './sides.js';
import { aidsIn } from './strength.js';
import { forWaiting, waitingFor } from './waiting.js';

const rule = 'd10.defenders';

@Input('Declares an attack, and waits for its defender to name their own pool or to offer a contest. It rolls nothing.')
class D10LarpPutChallengeInput extends D10LarpAttackInput {
  @Id('The defender.') opponent!: string;
  @Flag("Whether it spends one of the round's actions. Only a GM can waive it.", { default: true })
  takesAction!: boolean;
  @ChallengeId() id?: string;
}

export const putChallenge: D10LarpCommand<D10LarpPutChallengeInput> = {
  input: D10LarpPutChallengeInput,
  characters: ({ character, opponent }) => [character, opponent],
  complete: (input, { amends }) => ({ ...input, id: input.id ?? amends?.id, face: input.face ?? amends?.face }),
  authorize(state, { character, opponent, face, takesAction }, actor) {
    requireControl(actor, sheetOf(state, character));
    authorizeTypedIn(state, actor, character, face);
    authorizeAttack(state, [character, opponent], takesAction, actor);
  },
  isReadable: ({ character }, sight) => sight.sees('OWNER', character),
  decide(draft, input) {
    const { character, opponent } = input;
    requireTwo(draft.state, character, opponent);
    if (draft.state.play.waiting.some((waiting) => waiting.character === character))
      refuse(rule, `${sheetOf(draft.state, character).name} has a challenge that still waits. Withdraw it first.`);
    const attack = attackOf(draft.state, input);
    squareUp(draft, character, opponent);
    engage(draft, character, opponent);
    if (input.takesAction) spendAction(draft, character);
    const challenge = challengeId(draft, input.id);
    draft.emit({ type: 'D10LarpChallengePut', rule, challenge, character, opponent, ...heardOf(attack), attack });
  },
  trim: (input, trimming) => trimExtras(input, trimming, aidsIn(input)),
};

@Input("Takes back a challenge that waits. Its action stays spent. For the attacker's player, or a GM.")
class D10LarpWithdrawChallengeInput extends CharacterInput {
  @Id('The challenge. By default, the one that the character has put.', optional) challenge?: string;
}

export const withdrawChallenge: D10LarpCommand<D10LarpWithdrawChallengeInput> = {
  input: D10LarpWithdrawChallengeInput,
  ...forWaiting('ATTACKER'),
  authorize(state, { character }, actor) {
    requireControl(actor, sheetOf(state, character));
  },
  isReadable: () => true,
  decide(draft, input) {
    const { challenge, character, opponent } = waitingFor('ATTACKER', draft.state, input);
    draft.emit({ type: 'D10LarpChallengeWithdrawn', rule, challenge, character, opponent });
  },
};
