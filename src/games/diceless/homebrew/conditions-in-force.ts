import type { Character } from '../character/character.js';
import type { Verdict } from '../command.js';
import type { DicelessState } from '../state.js';
import type { Condition, Item } from './definitions.js';
import type { Affliction } from './holdings.js';

/** A condition that holds, with where it comes from. */
export interface InForce {
  readonly condition: Condition;
  readonly affliction?: Affliction;
  readonly item?: Item;
}

const NONE: readonly InForce[] = [];

/** Each counts once, however many ways it is borne in. Those that were applied come first. */
export function conditionsOn({ homebrew }: DicelessState, { afflictions, items }: Character): readonly InForce[] {
  if (afflictions.length + items.length === 0) return NONE;
  const inForce = new Map<string, InForce>();
  for (const affliction of afflictions)
    inForce.set(affliction.condition, { condition: homebrew.conditions.get(affliction.condition), affliction });
  for (const carried of items) {
    const item = homebrew.items.get(carried.item);
    if (item.condition !== undefined && !inForce.has(item.condition))
      inForce.set(item.condition, { condition: homebrew.conditions.get(item.condition), item });
  }
  return [...inForce.values()];
}

const BARRED = { losesAction: 'act', barsSkills: 'use a skill', barsSpells: 'cast' };

/** It doesn't name the condition, which may come of an item that is a secret. */
export function objectionOfConditions(name: string, conditions: readonly InForce[], bar: keyof typeof BARRED): Verdict {
  if (!conditions.some(({ condition }) => condition[bar])) return undefined;
  return { rule: 'homebrew.conditions', message: `${name} is in no condition to ${BARRED[bar]}.` };
}

/** Why a character can't do a kind of thing, in a fight or outside one. Whoever can't act can't do any. */
export function objectionToActing(state: DicelessState, character: Character, bar: keyof typeof BARRED): Verdict {
  const [{ name }, conditions] = [character.sheet, conditionsOn(state, character)];
  return objectionOfConditions(name, conditions, 'losesAction') ?? objectionOfConditions(name, conditions, bar);
}
