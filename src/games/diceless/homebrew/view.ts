import type { z } from 'zod';
import { characterRef, identifier, listOf, ObjectionView, shape, Sight, text, whole } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import type { DicelessState } from '../state.js';
import { abilitiesOf, type AbilitySource, usesLeftOf } from './ability-sources.js';
import { leftOf, turnOf } from './afflictions.js';
import { conditionsOn, type InForce } from './conditions-in-force.js';
import { nameKnown } from './known.js';
import { needsTarget, objectionToSource } from './legal-uses.js';

const knownName = text("What it is called. Null while only its bearer's player knows that.").nullable();

const BorneCondition = shape('BorneCondition', 'A condition that holds on a character.', {
  condition: identifier('The condition.'),
  name: knownName,
  by: characterRef('Who brought it about.').nullable(),
  turnsLeft: whole('How many turns it still holds, counting one that is under way.').nullable(),
  minutesLeft: whole('How long it still holds on the game clock.').nullable(),
  item: identifier('The item that it comes from.').nullable(),
});

const CarriedItem = shape('CarriedItem', 'The items of one kind that a character carries.', {
  item: identifier('The item.'),
  name: knownName,
  count: whole('How many.'),
});

const UsableAbility = shape('UsableAbility', 'An ability that a character has, of their own or from an item.', {
  ability: identifier('The ability.'),
  name: text('What it is called.'),
  item: identifier('The item that it comes from.').nullable(),
  maxTargets: whole('How many it can be aimed at; 0 for the user alone.'),
  usesLeft: whole('What its limit leaves; null if nothing limits it just now.').nullable(),
  unavailable: ObjectionView.describe("Why it can't be used just now, whoever it is aimed at.").nullable(),
});

export const holdingFields = {
  abilities: listOf(identifier('An ability.'), 'The abilities on the sheet.').nullable(),
  usableAbilities: listOf(
    UsableAbility,
    "Those and the abilities of items, for GMs and the character's player.",
  ).nullable(),
  conditions: listOf(BorneCondition, 'The conditions that hold. One from an item is as secret as the sheet.'),
  items: listOf(CarriedItem, 'What the character carries.').nullable(),
};

function viewCondition(
  state: DicelessState,
  bearer: string,
  { condition, affliction, item }: InForce,
  sight: Sight,
): z.infer<typeof BorneCondition> {
  const { turns = null, minutes = null } = affliction ? leftOf(state, bearer, affliction, turnOf(state, bearer)) : {};
  return {
    condition: condition.id,
    name: nameKnown(state, 'conditions', condition.id, bearer, sight),
    by: affliction?.by !== undefined && sight.knowsOf(affliction.by) ? affliction.by : null,
    turnsLeft: turns,
    minutesLeft: minutes,
    item: item?.id ?? null,
  };
}

const viewAbility = (state: DicelessState, user: Character, source: AbilitySource): z.infer<typeof UsableAbility> => ({
  ability: source.ability.id,
  name: source.ability.name,
  item: source.item?.id ?? null,
  maxTargets: needsTarget(source.ability) ? source.ability.maxTargets : 0,
  usesLeft: usesLeftOf(state, user, source.ability),
  unavailable: objectionToSource(state, user, source) ?? null,
});

export function viewHoldings(
  state: DicelessState,
  character: Character,
  sight: Sight,
): z.infer<z.ZodObject<typeof holdingFields>> {
  const { id, sheet, items } = character;
  const seesSheet = sight.sees('SHEET', id);
  return {
    abilities: seesSheet ? (sheet.abilities ?? []) : null,
    usableAbilities: sight.sees('OWNER', id)
      ? abilitiesOf(state, character).map((source) => viewAbility(state, character, source))
      : null,
    conditions: conditionsOn(state, character)
      .filter(({ item }) => !item || seesSheet)
      .map((inForce) => viewCondition(state, id, inForce, sight)),
    items: seesSheet
      ? items.map(({ item, count }) => ({ item, name: nameKnown(state, 'items', item, id, sight), count }))
      : null,
  };
}
