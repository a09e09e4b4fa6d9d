import { Map, OrderedMap, OrderedSet, Set } from 'immutable';
import type { z } from 'zod';
import {
  characterRef,
  eventsFor,
  flag,
  type GameState,
  identifier,
  Register,
  secretField,
  shape,
  text,
  whole,
} from '../../engine/index.js';
import { Blow } from './blow.js';
import type { Faces } from './judge.js';
import type { RuleId } from './rule-texts.js';
import type { D10LarpHouseRulesInput } from './sheet.js';
import type { D10LarpSheetInput } from './sheet-input.js';
import { Attribute, ChallengeKind, ChanceRolls, type Outcome, QuestionKind } from './words.js';

const Strength = shape('D10LarpStrength', 'What one side brings to a roll.', {
  pool: whole('The pool with every bonus. For a fixed target, the target number.'),
  dots: whole('The skill dots that break a tie.'),
  threatRange: whole('The lowest face that makes a success exceptional.'),
  automaticExceptional: flag('Whether a power makes any success but a chance roll exceptional.'),
});

export const Terms = shape('D10LarpTerms', 'The numbers of a challenge. They hold through its retests.', {
  kind: ChallengeKind,
  chanceRolls: ChanceRolls,
  attack: Strength.describe('The side of whoever began it.'),
  defense: Strength.describe('The other side.'),
  blow: Blow.describe("The attacker's blow. None in a static challenge.").optional(),
  counterblow: Blow.describe("The defender's blow, in a contested challenge.").optional(),
});
export type Terms = z.infer<typeof Terms>;

export const StatedAttack = shape('D10LarpStatedAttack', 'An attack that is settled before it is rolled.', {
  attribute: Attribute,
  skill: text('Its skill.').optional(),
  strength: Strength,
  blow: Blow,
  face: whole('The face of a real die, if one was typed in.').optional(),
});
export type StatedAttack = z.infer<typeof StatedAttack>;

export const WaitingChallenge = shape('D10LarpWaitingChallenge', 'An attack on a defender, before it is rolled.', {
  challenge: identifier("The challenge's id."),
  character: characterRef('The attacker.'),
  opponent: characterRef('The defender.'),
  attack: StatedAttack,
});
export type WaitingChallenge = z.infer<typeof WaitingChallenge>;

export const partyFields = {
  challenge: identifier("The challenge's id."),
  character: characterRef('Who began it.'),
  opponent: characterRef('The defender. None in a static challenge.').optional(),
  secret: secretField,
};
export type Parties = Readonly<z.infer<z.ZodObject<typeof partyFields>>>;

/** One whose result is still open to retests. */
export interface Challenge extends Parties {
  readonly openThreshold?: boolean;
  readonly terms: Terms;
  /** None only between its beginning and its first roll, which are in one entry. */
  readonly result?: { readonly faces: Faces; readonly outcome: Outcome };
  readonly willpowerSpent: boolean;
}

export const Question = shape('D10LarpQuestion', 'What a challenge has left for the Narrator to settle.', {
  id: identifier('The id of the challenge that raised it.'),
  kind: QuestionKind,
  character: characterRef('Who attacked.'),
  opponent: characterRef('Whom they attacked.'),
  secret: secretField,
  answer: text("The Narrator's answer. Null while the question is open.").nullable(),
});
export type Question = z.infer<typeof Question>;

/** What play has done to a character, apart from the sheet. */
export interface Condition {
  readonly damage: number;
  readonly aggravatedDamage: number;
  readonly willpowerSpent: number;
  readonly severedLimbs: number;
  readonly staked: boolean;
  readonly dead: boolean;
}

/** A character's part in the current round. */
export interface Part {
  readonly actionsSpent: number;
  /** Whether they put a challenge in it. One that waits from an earlier round was paid for there. */
  readonly hasPutChallenge: boolean;
  readonly attackers: OrderedSet<string>;
  /** Those with whom they have agreed to a contested challenge, each with the attack that they stated for it. */
  readonly consents: OrderedMap<string, StatedAttack | null>;
}

export interface Scene {
  readonly round: number | null;
  readonly parts: Map<string, Part>;
  readonly conditions: Map<string, Condition>;
  readonly challenges: OrderedMap<string, Challenge>;
  readonly waiting: OrderedMap<string, WaitingChallenge>;
  /** Of those that are settled too, since a question keeps its challenge's id. */
  readonly challengeIds: Set<string>;
  readonly questions: Register<Question>;
}

export type D10LarpState = GameState<D10LarpSheetInput, Scene, D10LarpHouseRulesInput>;

export const defineEvent = eventsFor<D10LarpState, RuleId>();

export const firstScene: Scene = {
  round: null,
  parts: Map(),
  conditions: Map(),
  challenges: OrderedMap(),
  waiting: OrderedMap(),
  challengeIds: Set(),
  questions: Register.empty(),
};

const UNHARMED = { damage: 0, aggravatedDamage: 0, willpowerSpent: 0, severedLimbs: 0, staked: false, dead: false };
const NO_PART: Part = { actionsSpent: 0, hasPutChallenge: false, attackers: OrderedSet(), consents: OrderedMap() };

export const conditionOf = ({ play }: D10LarpState, id: string): Condition => play.conditions.get(id, UNHARMED);

export const partOf = ({ play }: D10LarpState, id: string): Part => play.parts.get(id, NO_PART);

/** The attack that a character stated with their consent to a contested challenge. */
export const statedAttackOf = (state: D10LarpState, id: string, opponent: string): StatedAttack | undefined =>
  partOf(state, id).consents.get(opponent) ?? undefined;

export const changeScene = (state: D10LarpState, changes: Partial<Scene>): D10LarpState => ({
  ...state,
  play: { ...state.play, ...changes },
});

type Change<Value> = (before: Value) => Partial<Value>;

export function changeCondition(state: D10LarpState, id: string, change: Change<Condition>): D10LarpState {
  const before = conditionOf(state, id);
  return changeScene(state, { conditions: state.play.conditions.set(id, { ...before, ...change(before) }) });
}

export function changePart(state: D10LarpState, id: string, change: Change<Part>): D10LarpState {
  const before = partOf(state, id);
  return changeScene(state, { parts: state.play.parts.set(id, { ...before, ...change(before) }) });
}

export function changeChallenge(state: D10LarpState, id: string, changes: Partial<Challenge>): D10LarpState {
  const before = state.play.challenges.get(id);
  return before ? changeScene(state, { challenges: state.play.challenges.set(id, { ...before, ...changes }) }) : state;
}
