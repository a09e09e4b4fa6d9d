import {
  type Actor,
  authorizeRoll,
  authorizeTypedIn,
  CharacterInput,
  Choice,
  Flag,
  forbid,
  Id,
  Input,
  no,
  optional,
  type Origin,
  requireGm,
  sheetOf,
} from '../../engine/index.js';
import type { D10LarpCommand } from './events.js';
import { losersOf, partiesTo, willpowerLeftOf } from './open-result.js';
import { rollFor } from './roll.js';
import { refuse } from './rule-texts.js';
import { settle } from './settle.js';
import type { Challenge, D10LarpState } from './state.js';
import { Face } from './strength.js';
import { RetestCause } from './words.js';

const rule = 'd10.retests';

/** A character has one open result at most that the table sees, and one secret one. */
@Input("Names a character's open result.")
class ForOpenResultInput extends CharacterInput {
  @Id('The challenge. By default, the one that is open for the character.', optional) challenge?: string;
  @Flag("Whether it is the character's secret challenge that is meant. For GMs only.", no) secret!: boolean;
}

const findOpen = ({ play }: D10LarpState, { character, secret }: ForOpenResultInput): Challenge | undefined =>
  play.challenges.find((open) => open.secret === secret && partiesTo(open).includes(character));

function openResult(state: D10LarpState, input: ForOpenResultInput): Challenge {
  const open = findOpen(state, input);
  const { name } = sheetOf(state, input.character);
  if (!open) refuse(rule, `${name} has no ${input.secret ? 'secret ' : ''}result that is still open.`);
  if (open.challenge !== input.challenge) refuse(rule, `That is not the challenge whose result is open for ${name}.`);
  return open;
}

const pinned = (
  input: ForOpenResultInput,
  { amends }: Origin<ForOpenResultInput>,
  state: D10LarpState,
): string | undefined => input.challenge ?? amends?.challenge ?? findOpen(state, input)?.challenge;

function authorized(state: D10LarpState, input: ForOpenResultInput, actor: Actor): Challenge {
  authorizeRoll(state, actor, input.character, input.secret);
  return openResult(state, input);
}

/** Whether a secret result is open is itself a secret. */
function checkOpenly(state: D10LarpState, input: ForOpenResultInput): void {
  if (!input.secret) openResult(state, { ...input, challenge: input.challenge ?? findOpen(state, input)?.challenge });
}

@Input('Has everyone roll again, for the loser of an open result. A dry run gives the odds.')
class D10LarpRetestInput extends ForOpenResultInput {
  @Choice(RetestCause, 'What allows it. Only a GM grants one.', { default: 'WILLPOWER' }) cause!: RetestCause;
  @Face("the attacker's") face?: number;
  @Face("the defender's") opponentFace?: number;
}

export const retest: D10LarpCommand<D10LarpRetestInput> = {
  input: D10LarpRetestInput,
  characters: ({ character }) => [character],
  complete: (input, origin, state) => ({
    ...input,
    challenge: pinned(input, origin, state),
    face: input.face ?? origin.amends?.face,
    opponentFace: input.opponentFace ?? origin.amends?.opponentFace,
  }),
  authorize(state, input, actor) {
    const { character, opponent } = authorized(state, input, actor);
    if (input.cause === 'NARRATOR') requireGm(actor, 'grant a retest');
    authorizeTypedIn(state, actor, character, input.face);
    if (opponent !== undefined) authorizeTypedIn(state, actor, opponent, input.opponentFace);
  },
  checkOpenly,
  isReadable: ({ secret }) => !secret,
  decide(draft, input) {
    const { character, cause, secret } = input;
    const open = openResult(draft.state, input);
    const { name } = sheetOf(draft.state, character);
    if (!losersOf(open).includes(character)) refuse(rule, `${name} did not lose, and only a loser retests.`);
    if (open.opponent === undefined && input.opponentFace !== undefined)
      refuse('dice.typed-in', 'A fixed target rolls no die.');
    if (cause === 'WILLPOWER') {
      if (secret) refuse('dice.secret', "Willpower is not spent in secret. Retest by the Narrator's grant.");
      if (open.willpowerSpent) refuse(rule, 'This challenge has had its Willpower retest.');
      if (willpowerLeftOf(draft.state, character) === 0) refuse(rule, `${name} has no Willpower left.`);
    }
    draft.emit({ type: 'D10LarpRetested', rule, challenge: open.challenge, character, cause, secret });
    rollFor(draft, open, input);
  },
};

@Input("Makes a character's open result final, and deals its damage. It is for the loser's player, or a GM.")
class D10LarpAcceptResultInput extends ForOpenResultInput {}

export const acceptResult: D10LarpCommand<D10LarpAcceptResultInput> = {
  input: D10LarpAcceptResultInput,
  characters: ({ character }) => [character],
  complete: (input, origin, state) => ({ ...input, challenge: pinned(input, origin, state) }),
  authorize(state, input, actor) {
    const losers = losersOf(authorized(state, input, actor)).map((loser) => sheetOf(state, loser));
    const other = losers.find(({ owner }) => owner !== actor.id);
    if (other && actor.role !== 'GM') forbid(`${other.name} lost, so their player or a GM accepts the result.`, rule);
  },
  checkOpenly,
  isReadable: ({ secret }) => !secret,
  decide(draft, input) {
    settle(draft, openResult(draft.state, input));
  },
};
