import { type Sight, spelledOut } from '../../../engine/index.js';
import { sourceFor } from '../homebrew/ability-sources.js';
import type { AbilityUse } from '../homebrew/holdings.js';
import { powerOf, spellTold, targetsOf } from '../spells/casting.js';
import type { DicelessState } from '../state.js';
import { useIn } from './fight.js';
import { fightOf } from './lookups.js';
import type { Option } from './option.js';

interface Names extends Pick<Sight, 'nameOf'> {
  /** "Mend from Healing potion" */
  nameOfUse(use: AbilityUse): string;
}

/** The names of a character's fellow fighters. Those who share one are told apart by their ids. */
export function namesAround(state: DicelessState, character: string, sight: Sight): Names {
  const bearers = new Map<string, number>();
  for (const fighter of fightOf(state, character)?.fighters ?? []) {
    const name = sight.nameOf(fighter.character);
    bearers.set(name, (bearers.get(name) ?? 0) + 1);
  }
  return {
    nameOf: (id) => sight.nameOf(id) + ((bearers.get(sight.nameOf(id)) ?? 0) > 1 ? ` (${id})` : ''),
    nameOfUse(use) {
      const { ability, item } = sourceFor(state, state.characters.get(character), use) ?? {};
      return `${ability?.name ?? use.ability}${item ? ` from ${item.name}` : ''}`;
    },
  };
}

/** An option in a few words, as for a button. */
export function labelOf(option: Option, sight: Names): string {
  if (option.command === 'react') {
    const { reaction, against, power, source } = option.input;
    return [
      spelledOut(reaction),
      power && `at power ${power}`,
      source && `from ${source}`,
      against && `against ${sight.nameOf(against)}`,
    ]
      .filter(Boolean)
      .join(' ');
  }
  const { action, target, minorSpell, spell, skill } = option.input;
  const use = useIn(option.input);
  const aimedAt = spell ? targetsOf(spell)[0] : use?.targets?.[0];
  return [
    use ? `Use ${sight.nameOfUse(use)}` : spelledOut(action),
    target && sight.nameOf(target),
    minorSpell && 'by a minor spell',
    spell && spellTold(spell.name, powerOf(spell)),
    spell?.source && `from ${spell.source}`,
    spell?.effect && `to unravel ${spell.effect}`,
    spell?.detectMagic && 'to detect magic',
    aimedAt && `on ${sight.nameOf(aimedAt)}`,
    spell?.distance && `to ${spelledOut(spell.distance).toLowerCase()}`,
    skill && `with ${spelledOut(skill)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
