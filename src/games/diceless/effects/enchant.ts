import {
  Choice,
  gmOnly,
  Id,
  Input,
  Nested,
  ofAnyCharacters,
  optional,
  Reason,
  Text,
  trimList,
  Whole,
} from '../../../engine/index.js';
import { isAlive, theLiving } from '../character/living.js';
import { AttributeShiftsInput, AttributesInput } from '../character/sheet-input.js';
import type { DicelessCommand } from '../command.js';
import { HIGHEST_POWER } from '../spells/casting.js';
import { SpellName } from '../spells/names.js';
import { aPower } from '../spells/spell-input.js';
import type { Grant } from './effect.js';
import { setBearers } from './lasting.js';
import { effectNamed } from './lookups.js';

@Input('A spell that an item or a place lets its bearers cast.')
class SpellGrantInput implements Grant {
  @Choice(SpellName, 'The spell.') spell!: SpellName;
  @Whole('The highest power at which it can be cast.', { ...aPower, default: 1 }) power!: number;
  @Whole('How often a day, among all its bearers.', { min: 1, default: 1 }) usesPerDay!: number;
}

@Input("Gives an item or a place a spell, a curse or both. The effect's id is the entry's. For GMs only.")
export class EnchantInput {
  @Text('The item or the place.') name!: string;
  @Reason('What it does, and any curse that it carries. Its bearers see this.', optional) description?: string;
  @Id('Who holds it, or is in it.', ofAnyCharacters) bearers!: readonly string[];
  @Whole('The power of Chaos that unravels it.', { ...aPower, default: HIGHEST_POWER }) power!: number;
  @Nested(SpellGrantInput, 'The spell that it grants.', optional) grant?: SpellGrantInput;
  @Nested(AttributeShiftsInput, "What it does to its bearers' attributes.", optional) shifts?: Partial<AttributesInput>;
}

export const enchant: DicelessCommand<EnchantInput> = {
  input: EnchantInput,
  characters: ({ bearers }) => bearers,
  authorize: gmOnly('give magic to an item or a place'),
  refusesOpenly: true,
  isReadable: () => false,
  decide(draft, { bearers, name, description, power, grant, shifts }) {
    const effect = draft.entry.id;
    draft.emit({
      type: 'EnchantmentMade',
      rule: 'magic.enchantments',
      effect,
      name,
      description,
      power,
      grant,
      shifts,
    });
    setBearers(
      draft,
      effectNamed(draft.state, effect),
      theLiving(draft.state, bearers).map(({ id }) => id),
    );
  },
  trim: trimList('bearers', isAlive, 0),
};
