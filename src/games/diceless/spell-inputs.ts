import {
  Choice,
  Flag,
  Id,
  Input,
  Nested,
  no,
  ofAnyCharacters,
  ofCharacters,
  optional,
  OptionalFieldsOf,
  Reason,
  Text,
  Whole,
} from '../../engine/index.js';
import type { ForEffect, NewBearers, NewEnchantment } from './effects/commands.js';
import type { Grant } from './effects/effect.js';
import { AttributesInput, ForCharacterInput } from './sheet-inputs.js';
import type { MagicHint } from './spells/cast-spell.js';
import { type Casting, HIGHEST_POWER } from './spells/casting.js';
import type { StudyInput } from './spells/memorise.js';
import { Distance, SpellName } from './words.js';

const power = { min: 1, max: HIGHEST_POWER } as const;

@Input('Someone whom a spell is aimed at.')
class SpellTargetInput extends ForCharacterInput {
  @Whole('Their share of a Damage or Healing spell. A lone target gets it all by default.', { optional: true, min: 1 })
  points?: number;
}

@Input('HP that a linked donor pays for a spell with.')
class DonationInput extends ForCharacterInput {
  @Whole('How many HP.', { min: 1 }) points!: number;
}

@Input<SpellInput>('A major spell as its caster means it.', {
  check: ({ power, special }) =>
    special === (power === undefined)
      ? undefined
      : { field: 'power', message: 'A spell has either a power, or `special` for its speciality.' },
})
export class SpellInput implements Casting {
  @Choice(SpellName, 'The spell.') name!: SpellName;
  @Whole('From 1 to 3. A speciality has none.', { ...power, optional: true }) power?: number;
  @Flag("Whether it is the spell's speciality.", no) special!: boolean;
  @Nested(
    SpellTargetInput,
    'Whom it is aimed at. Warding and Transportation are for their caster by default.',
    ofAnyCharacters,
  )
  targets!: readonly SpellTargetInput[];
  @Nested(DonationInput, 'Who pays for it with HP.', ofAnyCharacters) channel!: readonly DonationInput[];
  @Id("The enchantment that grants it, if it is not the caster's own.", optional) source?: string;
  @Id('Chaos: the lasting effect to unravel.', optional) effect?: string;
  @Reason('Divination: the question, which only GMs and the caster see.', optional) question?: string;
  @Flag('Divination: look for magic.', optional) detectMagic?: boolean;
  @Choice(Distance, 'Transportation: how far. By default, to the next region.', optional) distance?: Distance;
  @Text('Transportation: the Waypoint, which each traveller must have.', optional) waypoint?: string;
  @Reason("What it looks like or acts on, in the caster's words.", optional) description?: string;
}

@Input('Chaos, cast against another spell.')
export class CounterspellInput extends ForCharacterInput {
  @Whole('The power of the Chaos. By default, that of the spell that it answers.', { ...power, optional: true })
  power?: number;
  @Nested(DonationInput, 'Who pays for the Chaos with HP.', { list: ofAnyCharacters.list, optional: true })
  channel?: readonly DonationInput[];
  @Id("The enchantment that grants the Chaos, if it is not the caster's own.", optional) source?: string;
}

@Input('Casts a major spell outside a fight.')
export class CastSpellInput extends ForCharacterInput {
  @Nested(SpellInput, 'The spell.') spell!: SpellInput;
  @Nested(CounterspellInput, 'Who counters it with Chaos. It takes someone who may act for both casters.', optional)
  counteredBy?: CounterspellInput;
}

@Input('Begins the week of study that memorises a major spell.')
export class MemoriseSpellInput extends ForCharacterInput implements StudyInput {
  @Choice(SpellName, 'The new spell.') learn!: SpellName;
  @Choice(SpellName, 'The spell that it replaces, unless the sheet has room.', optional) forget?: SpellName;
}

@Input('Gives a private hint of magic to those who are sensitive enough. For GMs only.')
export class HintAtMagicInput implements MagicHint {
  @Id('Who is near.', ofCharacters) characters!: readonly string[];
  @Whole('The Magical Potential that it takes to notice.', { ...power, default: 1 }) minimumPotential!: number;
  @Reason('What they sense.') hint!: string;
}

@Input('A spell that an item or a place lets its bearers cast.')
class SpellGrantInput implements Grant {
  @Choice(SpellName, 'The spell.') spell!: SpellName;
  @Whole('The highest power at which it can be cast.', { ...power, default: 1 }) power!: number;
  @Whole('How often a day, among all its bearers.', { min: 1, default: 1 }) usesPerDay!: number;
}

@Input('What a curse or a blessing adds to each attribute.')
@OptionalFieldsOf(AttributesInput)
class AttributeShiftsInput {}

@Input("Gives an item or a place a spell, a curse or both. The effect's id is the entry's. For GMs only.")
export class EnchantInput implements NewEnchantment {
  @Text('The item or the place.') name!: string;
  @Reason('What it does, and any curse that it carries. Its bearers see this.', optional) description?: string;
  @Id('Who holds it, or is in it.', ofAnyCharacters) bearers!: readonly string[];
  @Whole('The power of Chaos that unravels it.', { ...power, default: HIGHEST_POWER }) power!: number;
  @Nested(SpellGrantInput, 'The spell that it grants.', optional) grant?: SpellGrantInput;
  @Nested(AttributeShiftsInput, "What it does to its bearers' attributes.", optional) shifts?: Partial<AttributesInput>;
}

@Input('Names a lasting effect.')
class ForEffectInput implements ForEffect {
  @Id('The lasting effect.') effect!: string;
}

@Input('Ends a lasting effect. A player can dismiss their own ward, illusion or channel; a GM can end anything.')
export class DismissEffectInput extends ForEffectInput {}

@Input('Says who now holds an enchanted item, or is in an enchanted place or a Chaos Storm. For GMs only.')
export class SetEffectBearersInput extends ForEffectInput implements NewBearers {
  @Id('All its bearers from now on.', ofAnyCharacters) bearers!: readonly string[];
}
