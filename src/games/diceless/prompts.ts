import { forbid, type Objection, Refusal, type Sight } from '../../engine/index.js';
import { commands } from './commands.js';
import type { Challenge } from './duels/open-challenge.js';
import type { Phase } from './enums.js';
import { awaitedIn } from './fight/awaiting.js';
import { labelOf, namesAround } from './fight/labels.js';
import { isStalled } from './fight/legal-moves.js';
import { type MoveBudget, NO_OPTIONS, type Options, optionsFor } from './fight/list-options.js';
import { costsFor, type SpellCost } from './fight/option-cost.js';
import type { Option } from './fight/option.js';
import { restsUnderWay, type RestUnderWay } from './rest/view.js';
import type { Question } from './rulings/question.js';
import type { DicelessState } from './state.js';
import type { Proposal } from './utility-skills/proposal.js';

/* What the game is waiting for, as one viewer sees it. */

export const questionsSeen = ({ questions }: DicelessState, sight: Sight): Question[] =>
  [...questions].filter(({ character }) => sight.sees('OWNER', character));

export const proposalsSeen = ({ proposals }: DicelessState, sight: Sight): Proposal[] =>
  [...proposals.values()].filter(
    ({ character, helpers, targets }) =>
      sight.sees('OWNER', character) && [...helpers, ...targets].every((id) => sight.knowsOf(id)),
  );

export const challengesSeen = ({ challenges }: DicelessState, sight: Sight): Challenge[] =>
  [...challenges.values()].filter(({ character, opponent }) => sight.knowsOf(character) && sight.knowsOf(opponent));

/** A spectator may own characters from their time as a player, and can give no command for them. */
const isPlaying = ({ viewer }: Sight): boolean => viewer.role !== 'SPECTATOR';

export interface LabelledOptions extends Options {
  readonly options: readonly (Option & { readonly label: string; readonly cost: SpellCost | null })[];
}

/** The options that this viewer could send, which leaves out what would need someone else's consent. */
export function optionsOf(state: DicelessState, character: string, sight: Sight, budget?: MoveBudget): LabelledOptions {
  if (!sight.sees('OWNER', character)) forbid(`${sight.nameOf(character)} is not your character.`);
  if (!isPlaying(sight)) return NO_OPTIONS;
  const mayGive = ({ command, input }: Option): Objection | undefined => {
    try {
      commands[command].authorize(state, input, sight.viewer);
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return { rule: error.rule, message: error.message };
      throw error;
    }
  };
  const { options, unavailable, donors } = optionsFor(state, character, mayGive, budget);
  const names = namesAround(state, character, sight);
  const costOf = costsFor(state, character);
  return {
    options: options.map((option) => ({ ...option, label: labelOf(option, names), cost: costOf(option) })),
    unavailable,
    donors: donors.filter((donor) => sight.knowsOf(donor)),
  };
}

export interface Prompts {
  /** Without their options, which can be many. */
  readonly moves: readonly { character: string; fight: string; turn: number; phase: Phase }[];
  readonly challenges: readonly Challenge[];
  readonly proposals: readonly Proposal[];
  readonly questions: readonly Question[];
  readonly rests: readonly RestUnderWay[];
  readonly stalledFights: readonly string[];
}

function isPlayedBy(sight: Sight, state: DicelessState, id: string): boolean {
  const { owner, kind } = state.characters.get(id).sheet;
  return isPlaying(sight) && sight.sees('OWNER', id) && (owner === sight.viewer.id || (sight.isGm && kind === 'NPC'));
}

export function promptsFor(
  state: DicelessState,
  sight: Sight,
  isMine = (id: string): boolean => isPlayedBy(sight, state, id),
): Prompts {
  const fights = state.openFights.toArray().map((id) => state.fights.get(id));
  const isInPlay = ({ character }: { character: string }): boolean => !state.characters.get(character).retired;
  return {
    moves: fights.flatMap((fight) =>
      awaitedIn(state, fight)
        .filter(isMine)
        .map((character) => ({
          character,
          fight: fight.id,
          turn: fight.turn,
          phase: fight.phase,
        })),
    ),
    challenges: challengesSeen(state, sight).filter(({ opponent }) => isMine(opponent)),
    proposals: sight.isGm ? proposalsSeen(state, sight).filter(isInPlay) : [],
    questions: sight.isGm
      ? questionsSeen(state, sight)
          .filter(({ answer }) => answer === null)
          .filter(isInPlay)
      : [],
    rests: sight.isGm ? restsUnderWay(state).filter(isInPlay) : [],
    stalledFights: sight.isGm ? fights.filter((fight) => isStalled(state, fight)).map(({ id }) => id) : [],
  };
}
