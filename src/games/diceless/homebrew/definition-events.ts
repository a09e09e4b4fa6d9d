import { identifier, quoted, shapeOfInput } from '../../../engine/index.js';
import { defineEvent } from '../define-event.js';
import type { DicelessState } from '../state.js';
import { AbilityDefinitionInput, ConditionDefinitionInput, ItemDefinitionInput } from './definition-inputs.js';
import type { Homebrew } from './definitions.js';

const withHomebrew = (state: DicelessState, changes: Partial<Homebrew>): DicelessState => ({
  ...state,
  homebrew: { ...state.homebrew, ...changes },
});

const AbilityDefined = defineEvent('AbilityDefined', {
  description: 'The GM defined an ability, or changed one from here on.',
  audience: 'GM',
  fields: { ability: identifier('Its id.'), definition: shapeOfInput(AbilityDefinitionInput) },
  evolve: (state, { ability: id, definition }) =>
    withHomebrew(state, { abilities: state.homebrew.abilities.put({ id, ...definition }) }),
  narrate: ({ definition }) => `The GM defines the ability ${quoted(definition.name)}`,
});

const ConditionDefined = defineEvent('ConditionDefined', {
  description: 'The GM defined a condition, or changed one from here on.',
  audience: 'GM',
  fields: { condition: identifier('Its id.'), definition: shapeOfInput(ConditionDefinitionInput) },
  evolve: (state, { condition: id, definition }) =>
    withHomebrew(state, { conditions: state.homebrew.conditions.put({ id, ...definition }) }),
  narrate: ({ definition }) => `The GM defines the condition ${quoted(definition.name)}`,
});

const ItemDefined = defineEvent('ItemDefined', {
  description: 'The GM defined an item, or changed one from here on.',
  audience: 'GM',
  fields: { item: identifier('Its id.'), definition: shapeOfInput(ItemDefinitionInput) },
  evolve: (state, { item: id, definition }) =>
    withHomebrew(state, { items: state.homebrew.items.put({ id, ...definition }) }),
  narrate: ({ definition }) => `The GM defines the item ${quoted(definition.name)}`,
});

export const definitionEvents = [AbilityDefined, ConditionDefined, ItemDefined];
