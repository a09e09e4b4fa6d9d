import { picked } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import type { DicelessDraft } from '../command.js';
import { dayOf } from '../rest/clock.js';
import type { DicelessState } from '../state.js';
import type { Ability, Item } from './definitions.js';
import type { AbilityUse } from './holdings.js';

/** An ability that a character has, of their own or from an item. */
export interface AbilitySource {
  readonly ability: Ability;
  readonly item?: Item;
}

/** Their own come first, and items that a use would take come last. */
export function abilitiesOf({ homebrew }: DicelessState, { sheet, items }: Character): AbilitySource[] {
  const own = (sheet.abilities ?? []).map((id) => ({ ability: homebrew.abilities.get(id) }));
  const carried = picked(items, ({ item: id }) => {
    const item = homebrew.items.get(id);
    return item.ability === undefined ? undefined : { ability: homebrew.abilities.get(item.ability), item };
  });
  return [...own, ...carried.sort((a, b) => Number(a.item.consumed) - Number(b.item.consumed))];
}

export const sourceFor = (state: DicelessState, user: Character, use: AbilityUse): AbilitySource | undefined =>
  abilitiesOf(state, user).find(
    ({ ability, item }) => ability.id === use.ability && (use.item === undefined || item?.id === use.item),
  );

/** Null if nothing limits it just now. */
export function usesLeftOf(
  { clock }: DicelessState,
  { abilityUses, fight }: Character,
  { id, limit }: Ability,
): number | null {
  if (!limit || (limit.per === 'FIGHT' && fight === null)) return null;
  const tally = abilityUses.find(({ ability }) => ability === id);
  const spent = {
    EVER: tally?.ever,
    DAY: tally?.lastDay === dayOf(clock) ? tally.onLastDay : 0,
    FIGHT: tally?.lastFight === fight ? tally.inLastFight : 0,
  }[limit.per];
  return Math.max(0, limit.uses - (spent ?? 0));
}

/** For a use that is legal. Like a skill, it stays spent whatever comes of it. */
export function spendAbility(draft: DicelessDraft, character: string, use: AbilityUse): void {
  const user = draft.state.characters.get(character);
  const source = sourceFor(draft.state, user, use);
  if (!source) throw new Error(`"${character}" has no ability "${use.ability}".`);
  const { ability, item } = source;
  draft.emit({
    type: 'AbilityUsed',
    rule: 'homebrew.abilities',
    character,
    ability: ability.id,
    name: ability.name,
    targets: use.targets ?? [],
    ...(item && { item: item.id, itemName: item.name }),
    ...(user.fight !== null && { fight: user.fight }),
  });
  if (item?.consumed)
    draft.emit({
      type: 'ItemLost',
      rule: 'homebrew.items',
      character,
      item: item.id,
      name: item.name,
      count: 1,
      isConsumed: true,
    });
}
