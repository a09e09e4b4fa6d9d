import { z } from 'zod';
import type { Actor } from '../actor.js';
import { refuseByRule } from '../commands/refusal.js';
import { forbid, requireControl, requireGm } from '../commands/rights.js';
import { type GameState, sheetOf } from '../define/state.js';
import { type EventKind, eventsFor, type GameEvent } from '../event-book.js';
import { characterRef, flag } from '../shapes.js';
import { Odds, percentOf } from './odds.js';

export const secretField = flag('Whether a GM did this in secret, so that only GMs see it.');

export const openThresholdField = flag("Whether the character's player may see the number to beat, and so the odds.");

/** What the event of every roll has, beside its faces and its outcome. */
export const rollFields = {
  character: characterRef('Who rolled.'),
  success: flag('Whether the outcome counts as a success for that character.'),
  typedIn: flag('Whether any of its faces was typed in from a real die.'),
  secret: secretField,
};

export const oddsField = Odds.describe('The odds beforehand. Only for those who may see every number behind them.');

/** How a narration marks an unusual roll. */
export const marksOn = ({ typedIn, secret }: { typedIn?: boolean; secret: boolean }): string =>
  `${secret ? ' in secret' : ''}${typedIn ? ' with real dice' : ''}`;

export interface OddsReckoned extends GameEvent {
  readonly type: 'OddsReckoned';
  readonly rule: 'dice.odds';
  readonly character: string;
  readonly opponent?: string;
  readonly openThreshold?: boolean;
  readonly odds: Odds;
}

export const oddsReckoned = <State>(): EventKind<State, OddsReckoned> =>
  eventsFor<State, OddsReckoned['rule']>()('OddsReckoned', {
    description: 'What a dry run gives in place of a roll. It is never in the log.',
    audience: 'TABLE',
    fields: {
      character: characterRef('Who would roll.'),
      opponent: characterRef('Against whom.').optional(),
      openThreshold: openThresholdField.optional(),
    },
    secret: { audience: 'SHEET', fields: { odds: oddsField } },
    narrate: ({ character, odds }, name) =>
      odds
        ? `${name(character)}'s chance of success is ${percentOf(odds)}.`
        : `${name(character)}'s odds rest on numbers that are not yours to see.`,
  });

/** What a dry run emits, since it has no seed. */
export const reckoned = (roll: Omit<OddsReckoned, 'type' | 'rule'>): OddsReckoned => ({
  type: 'OddsReckoned',
  rule: 'dice.odds',
  ...roll,
});

/** How likely one outcome of a roll was. */
export interface OutcomeOdds {
  readonly outcome: string;
  /** Exact and in lowest terms, as "5/12". Certainty is "1/1", and no chance is "0/1". */
  readonly fraction: string;
  readonly decimal: number;
}

/** One roll of the dice, in terms that hold for every game. */
export interface Roll {
  /** The kind of check, such as SIMPLE_TEST. Every roll of one kind has the same outcomes. */
  readonly kind: string;
  /** Who rolled. Against an opponent, it is whoever began it, and the outcome is told from their side. */
  readonly character: string;
  readonly outcome: string;
  readonly isSuccess: boolean;
  /** The chance of any outcome that is a success, from 0 to 1. */
  readonly successChance: number;
  /** Every outcome of its kind. They add up to 1. */
  readonly odds: readonly OutcomeOdds[];
  /** Whether any of its faces came from real dice. */
  readonly typedIn: boolean;
}

const Fall = z.object({ ...rollFields, outcome: z.string() });
const RollEvent = Fall.extend({ odds: Odds });

/** How a roll fell, for a viewer who saw it but may not see its odds. */
export const rollWithoutOddsIn = (event: GameEvent): z.infer<typeof Fall> | undefined =>
  'typedIn' in event && !('odds' in event) ? Fall.safeParse(event).data : undefined;

export function rollIn(event: GameEvent): Roll | undefined {
  const roll = 'odds' in event ? RollEvent.safeParse(event).data : undefined;
  if (!roll) return undefined;
  const { character, outcome, success, typedIn, odds } = roll;
  return {
    kind: odds.kind,
    character,
    outcome,
    isSuccess: success,
    successChance: odds.successDecimal,
    odds: odds.outcomes,
    typedIn,
  };
}

/** A player rolls in the open, for their own character. */
export function authorizeRoll(state: GameState, actor: Actor, character: string, secret: boolean): void {
  requireControl(actor, sheetOf(state, character));
  if (secret && actor.role !== 'GM') forbid('Only a GM can roll in secret.', 'dice.secret');
}

export function authorizeTypedIn(state: GameState, actor: Actor, character: string, typed: unknown): void {
  if (typed === undefined || actor.role === 'GM') return;
  const { name, owner } = sheetOf(state, character);
  if (owner !== actor.id) requireGm(actor, `type in ${name}'s dice`);
  if (!state.houseRules.typedDice)
    forbid('Players can type in real dice only under the house rule typedDice.', 'dice.typed-in');
}

export function requireTwo(state: GameState, character: string, opponent: string): void {
  if (character === opponent)
    refuseByRule('table.references', `${sheetOf(state, character).name} can't be their own opponent.`);
}
