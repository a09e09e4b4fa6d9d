import { characterRef, identifier, text } from '../../../engine/index.js';
import type { RuleId } from '../catalogue/rule-id.js';

/** What an event says of the ability or the condition that brought it about. All are left out while that is a secret. */
export const causeFields = {
  ability: identifier('The ability that did it.').optional(),
  condition: identifier('The condition that did it.').optional(),
  name: text('What that ability or condition is called.').optional(),
};

export const causedByFields = { ...causeFields, by: characterRef('Who brought it about.').optional() };

export interface CauseNames {
  readonly ability?: string;
  readonly condition?: string;
  readonly name?: string;
}

export type CausedBy = CauseNames & { readonly by?: string };

/** Where an effect comes from. */
export interface EffectCause {
  readonly source: 'ABILITY' | 'CONDITION';
  readonly rule: RuleId;
  /** Who is credited with it. */
  readonly by?: string;
  readonly names: CauseNames;
}

export const causedBy = ({ names, by }: EffectCause): CausedBy => ({ ...names, by });

/** " from Fire breath" */
export const fromCause = ({ name }: CauseNames): string => (name === undefined ? '' : ` from ${name}`);
