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

/** GMs name a condition for what its bearer is, such as Poisoned, as often as for the thing itself. */
const ADJECTIVE =
  /^(\p{L}{2,}[^e\s]ed|asleep|blind|deaf|drunk|frozen|invisible|on fire|prone|unconscious|bleeding|burning)$/iu;

/** What follows "is": "Poisoned", or "under the effect of Marsh fever". */
export const stateTold = (condition: string): string =>
  ADJECTIVE.test(condition) ? condition : `under the effect of ${condition}`;

/** " from Fire breath", or " from being Poisoned" */
export function fromCause({ name, condition }: CauseNames): string {
  if (name === undefined) return '';
  return condition !== undefined && ADJECTIVE.test(name) ? ` from being ${name}` : ` from ${name}`;
}
