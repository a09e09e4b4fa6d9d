import {
  type Actor,
  authorizeRoll,
  authorizeTypedIn,
  forbid,
  type ForCharacter,
  type Origin,
  present,
  requireGm,
  sheetOf,
} from '../../engine/index.js';
import { partiesTo } from './begin.js';
import type { D10LarpCommand } from './events.js';
import { isSuccess } from './judge.js';
import { rollFor, type TypedFaces } from './roll.js';
import { refuse } from './rule-texts.js';
import { settle } from './settle.js';
import { type Challenge, conditionOf, type D10LarpState } from './state.js';
import type { RetestCause } from './words.js';

const rule = 'd10.retests';

export const willpowerLeftOf = (state: D10LarpState, id: string): number =>
  Math.max(0, sheetOf(state, id).willpower - conditionOf(state, id).willpowerSpent);

export function losersOf({ character, opponent, result }: Challenge): string[] {
  if (!result || result.outcome === 'BOTH_SUCCEED') return [];
  if (result.outcome === 'BOTH_FAIL') return present(character, opponent);
  return present(isSuccess(result.outcome) ? opponent : character);
}

/** A character has one open result at most that the table sees, and one secret one. */
export interface OfResult extends ForCharacter {
  readonly challenge?: string;
  readonly secret: boolean;
}

const findOpen = ({ play }: D10LarpState, { character, secret }: OfResult): Challenge | undefined =>
  play.challenges.find((open) => open.secret === secret && partiesTo(open).includes(character));

function openResult(state: D10LarpState, input: OfResult): Challenge {
  const open = findOpen(state, input);
  const { name } = sheetOf(state, input.character);
  if (!open) refuse(rule, `${name} has no ${input.secret ? 'secret ' : ''}result that is still open.`);
  if (open.challenge !== input.challenge) refuse(rule, `That is not the challenge whose result is open for ${name}.`);
  return open;
}

const pinned = (input: OfResult, { amends }: Origin<OfResult>, state: D10LarpState): string | undefined =>
  input.challenge ?? amends?.challenge ?? findOpen(state, input)?.challenge;

function authorized(state: D10LarpState, input: OfResult, actor: Actor): Challenge {
  authorizeRoll(state, actor, input.character, input.secret);
  return openResult(state, input);
}

/** Whether a secret result is open is itself a secret. */
function checkOpenly(state: D10LarpState, input: OfResult): void {
  if (!input.secret) openResult(state, { ...input, challenge: input.challenge ?? findOpen(state, input)?.challenge });
}

export interface Retest extends OfResult, TypedFaces {
  readonly cause: RetestCause;
}

export const retest: D10LarpCommand<Retest> = {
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

export const acceptResult: D10LarpCommand<OfResult> = {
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
