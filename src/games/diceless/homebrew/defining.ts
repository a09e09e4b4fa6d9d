import { distinct, gmOnly, NewId, picked, type Trim } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import type { DicelessState } from '../state.js';
import type { AbilityEffect, Shelf } from './definitions.js';
import { listed, type ListedEffect } from './effects/index.js';
import { requireDefined } from './references.js';

export const DefinitionId = NewId('Its id. Defining the same one anew changes it from there on.');

interface WithId {
  readonly id?: string;
}

/** What the three commands that define something share. */
export const defining = <Input extends WithId>(
  shelf: Shelf,
  prefix: string,
): Omit<DicelessCommand<Input>, 'input' | 'decide'> => ({
  characters: () => [],
  complete: (input, { entry, amends }, state) => ({
    ...input,
    id: input.id ?? amends?.id ?? state.homebrew[shelf].freeId(prefix, entry),
  }),
  needs: ({ id }) => ({ id }),
  authorize: gmOnly('define abilities, conditions and items'),
  isReadable: () => false,
});

export function idGiven(id: string | undefined): string {
  if (id === undefined) throw new Error('A definition was not given its id.');
  return id;
}

export function requireConditionsIn(state: DicelessState, effects: readonly AbilityEffect[], field: string): void {
  for (const { kind, terms, path } of listed(effects)) {
    const condition = kind.conditionIn?.(terms);
    if (condition !== undefined) requireDefined(state, 'conditions', condition, `${field}.${path}.id`);
  }
}

/** Effects without those that apply a condition which `isGone`. */
export function withoutConditions(
  effects: readonly AbilityEffect[],
  isGone: (effect: ListedEffect, condition: string) => boolean,
): Trim<AbilityEffect[]> {
  const goneIn = (effect: AbilityEffect): string[] =>
    picked(listed([effect]), (one) => {
      const condition = one.kind.conditionIn?.(one.terms);
      return condition !== undefined && isGone(one, condition) ? `the condition "${condition}"` : undefined;
    });
  return { input: effects.filter((effect) => goneIn(effect).length === 0), leftOut: distinct(effects.flatMap(goneIn)) };
}
