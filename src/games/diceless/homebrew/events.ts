import { Set } from 'immutable';
import type { z } from 'zod';
import { characterRef, choice, counted, deed, flag, identifier, listOf, text, whole } from '../../../engine/index.js';
import { changeCharacter } from '../changes.js';
import { defineEvent } from '../define-event.js';
import { fighterFields } from '../fight/fight-events.js';
import { dayOf, spanTold } from '../rest/clock.js';
import { aimTold } from '../spells/casting.js';
import type { DicelessState } from '../state.js';
import { causedByFields, stateTold } from './cause.js';
import { keyOf, type Shelf } from './definitions.js';
import type { Carried, Duration, UseTally } from './holdings.js';

function shown(state: DicelessState, shelf: Shelf, id: string, character: string): DicelessState {
  const { homebrew } = state;
  const shownBy = homebrew.shownBy.update(keyOf(shelf, id), Set(), (characters) => characters.add(character));
  return shownBy === homebrew.shownBy ? state : { ...state, homebrew: { ...homebrew, shownBy } };
}

function tallied(tallies: readonly UseTally[], ability: string, day: number, fight: string | undefined): UseTally[] {
  const was = tallies.find((tally) => tally.ability === ability);
  const tally: UseTally = {
    ability,
    ever: (was?.ever ?? 0) + 1,
    lastDay: day,
    onLastDay: (was?.lastDay === day ? was.onLastDay : 0) + 1,
    lastFight: fight ?? null,
    inLastFight: (was?.lastFight === fight ? (was?.inLastFight ?? 0) : 0) + 1,
  };
  return [...tallies.filter((other) => other !== was), tally];
}

const abilityFields = { ability: identifier('The ability.'), name: text('What it is called.') };

const AbilityUsed = defineEvent('AbilityUsed', {
  description: 'A character used an ability. In a fight, its effects come when the turn resolves.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Who used it.'),
    ...abilityFields,
    targets: listOf(characterRef('A target.'), 'Whom it is aimed at.'),
    item: identifier('The item that it comes from.').optional(),
    itemName: text('What that item is called.').optional(),
    fight: fighterFields.fight.optional(),
  },
  evolve(state, { character, ability, item, fight }) {
    const used = changeCharacter(shown(state, 'abilities', ability, character), character, ({ abilityUses }) => ({
      abilityUses: tallied(abilityUses, ability, dayOf(state.clock), fight),
    }));
    return item === undefined ? used : shown(used, 'items', item, character);
  },
  narrate: ({ character, name, targets, itemName }, nameOf) =>
    deed(character, `use ${itemName ?? name}${aimTold(character, targets, nameOf)}`),
});

const AbilityResisted = defineEvent('AbilityResisted', {
  description: "A target met an ability's threshold, and is spared.",
  audience: 'TABLE',
  fields: { character: characterRef('Who is spared.'), ...causedByFields },
  narrate: ({ character, name }) => deed(character, `resist${name === undefined ? '' : ` ${name}`}`),
});

const conditionFields = {
  character: characterRef('Who bears it.'),
  condition: identifier('The condition.'),
  name: text('What it is called.'),
};

function durationTold({ turns, minutes }: Duration): string {
  if (turns !== undefined) return ` for ${counted(turns, 'turn')}`;
  return minutes === undefined ? '' : ` for ${spanTold(minutes)}`;
}

const ConditionBegan = defineEvent('ConditionBegan', {
  description: 'A condition was applied to a character, or was renewed.',
  audience: 'TABLE',
  fields: {
    ...conditionFields,
    by: characterRef('Who brought it about.').optional(),
    turns: whole('For how many turns it holds.').optional(),
    fromTurn: whole('The first of them. Outside a fight there is none, and it waits for the next.').optional(),
    minutes: whole('For how long it holds on the game clock.').optional(),
    isRenewed: flag('Whether they bore it already.').optional(),
  },
  evolve(state, { character, condition, by, turns, fromTurn, minutes }) {
    const endsAt = minutes === undefined ? undefined : state.clock + minutes;
    return changeCharacter(shown(state, 'conditions', condition, character), character, ({ afflictions }) => ({
      afflictions: [
        ...afflictions.filter((other) => other.condition !== condition),
        { condition, by, turns, fromTurn, endsAt },
      ],
    }));
  },
  narrate: ({ character, name, isRenewed, ...duration }) =>
    deed(character, `${isRenewed ? 'stay' : 'be'} ${stateTold(name)}${durationTold(duration)}`),
});

export const ConditionEnding = choice('ConditionEnding', 'Why a condition ended.', [
  'EXPIRED',
  'FIGHT_OVER',
  'REMOVED',
]);
export type ConditionEnding = z.infer<typeof ConditionEnding>;

const ConditionEnded = defineEvent('ConditionEnded', {
  description: 'A condition that had been applied to a character ended.',
  audience: 'TABLE',
  fields: { ...conditionFields, ending: ConditionEnding },
  evolve: (state, { character, condition }) =>
    changeCharacter(state, character, ({ afflictions }) => ({
      afflictions: afflictions.filter((other) => other.condition !== condition),
    })),
  narrate: ({ character, name }) => deed(character, `be no longer ${stateTold(name)}`),
});

function withMore(items: readonly Carried[], item: string, more: number): Carried[] {
  const all = items.some((other) => other.item === item) ? items : [...items, { item, count: 0 }];
  return all
    .map((other) => (other.item === item ? { item, count: other.count + more } : other))
    .filter(({ count }) => count > 0);
}

const itemFields = { character: characterRef('Who carries it.'), item: identifier('The item.') };
const count = whole('How many.');
const itemsName = { audience: 'OWNER', fields: { name: text('What it is called.') } } as const;

export function itemsTold({ name, count }: { name?: string; count: number }): string {
  if (name === undefined) return count === 1 ? 'an item' : `${count} items`;
  return count === 1 ? name : `${name} (${count})`;
}

/* A move is two events, since who has an item is a secret of each sheet. */

const ItemGained = defineEvent('ItemGained', {
  description: 'A character came by an item.',
  audience: 'SHEET',
  fields: { ...itemFields, count },
  secret: itemsName,
  evolve: (state, { character, item, count }) =>
    changeCharacter(state, character, ({ items }) => ({ items: withMore(items, item, count) })),
  narrate: (event) => deed(event.character, `come by ${itemsTold(event)}`),
});

const ItemLost = defineEvent('ItemLost', {
  description: 'A character gave up, lost or used up an item.',
  audience: 'SHEET',
  fields: { ...itemFields, count, isConsumed: flag('Whether its use took it.').optional() },
  secret: itemsName,
  evolve: (state, { character, item, count }) =>
    changeCharacter(state, character, ({ items }) => ({ items: withMore(items, item, -count) })),
  narrate: (event) => (event.isConsumed ? undefined : deed(event.character, `part with ${itemsTold(event)}`)),
});

const ItemWorked = defineEvent('ItemWorked', {
  description: "An item's condition works on its bearer this turn. The table sees what follows, and not why.",
  audience: 'SHEET',
  fields: { ...itemFields, condition: identifier('Its condition.') },
  secret: itemsName,
  narrate: ({ character, name = 'An item' }, nameOf) => `${name} works on ${nameOf(character)}.`,
});

export const homebrewEvents = [
  AbilityUsed,
  AbilityResisted,
  ConditionBegan,
  ConditionEnded,
  ItemGained,
  ItemLost,
  ItemWorked,
];
