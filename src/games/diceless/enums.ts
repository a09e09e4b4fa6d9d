import type { z } from 'zod';
import { choice } from '../../engine/index.js';

export const Attribute = choice('Attribute', 'One of the six attributes.', ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA']);
export type Attribute = z.infer<typeof Attribute>;

export const Age = choice('Age', 'An age band, which gives 1 to 4 utility skills.', [
  'TEEN',
  'YOUNG_ADULT',
  'PRIME',
  'SENIOR',
]);
export type Age = z.infer<typeof Age>;

export const Action = choice('Action', 'What a fighter does with a turn.', [
  'ATTACK',
  'CAST',
  'PASS',
  'YIELD',
  'ABILITY',
]);
export type Action = z.infer<typeof Action>;

export const ReactionName = choice('Reaction', 'An answer to what an opponent declared, or a pass.', [
  'DISENGAGE',
  'VIGILANCE',
  'LONGER_REACH',
  'INTERRUPTION',
  'CHAOS',
  'PASS',
]);
export type ReactionName = z.infer<typeof ReactionName>;

export const StandingAnswer = choice('StandingAnswer', 'What a character does when offered a reaction.', [
  'ASK',
  'ALWAYS',
  'NEVER',
]);
export type StandingAnswer = z.infer<typeof StandingAnswer>;

export const Phase = choice('FightPhase', 'What a fight is waiting for.', ['DECLARING', 'REACTING', 'OVER']);
export type Phase = z.infer<typeof Phase>;

export const FighterStatus = choice('FighterStatus', 'Whether a fighter is still fighting, and if not, why.', [
  'STANDING',
  'DEFEATED',
  'ESCAPED',
  'YIELDED',
]);
export type FighterStatus = z.infer<typeof FighterStatus>;

export const Severity = choice('WoundSeverity', 'How long a wound lasts: a day, a week or for good.', [
  'BLUNT',
  'SERIOUS',
  'PERMANENT',
]);
export type Severity = z.infer<typeof Severity>;

export const Distance = choice('Distance', 'How far a Transportation spell goes.', [
  'NEXT_REGION',
  'ANYWHERE',
  'THE_MISTS',
]);
export type Distance = z.infer<typeof Distance>;

export const Deed = choice('Deed', 'What can be done to a character only with their consent.', [
  'CHANNELING',
  'TRANSPORTATION',
  'DEATH',
]);
export type Deed = z.infer<typeof Deed>;

export const SkillOutcome = choice(
  'SkillOutcome',
  'How a use of a skill went. A contest that is won has one of three degrees.',
  ['FAILURE', 'SUCCESS', 'MINOR', 'MODERATE', 'MAJOR'],
);
export type SkillOutcome = z.infer<typeof SkillOutcome>;

export const DeclarationOrder = choice(
  'DeclarationOrder',
  'Whether fighters declare in ascending DEX, or as they like.',
  ['BY_DEX', 'FREE'],
);
export type DeclarationOrder = z.infer<typeof DeclarationOrder>;

export const Timekeeping = choice('Timekeeping', "Whether anyone's rest moves the clock, or only a GM does.", [
  'ANYONE',
  'GM',
]);
export type Timekeeping = z.infer<typeof Timekeeping>;
