import {
  CharacterKind,
  Choice,
  Flag,
  Id,
  Input,
  Nested,
  no,
  optional,
  OptionalFieldsOf,
  Text,
  Whole,
} from '../../../engine/index.js';
import { CombatSkillName } from '../combat-skills/names.js';
import { Age } from '../enums.js';
import { SpellName } from '../spells/names.js';
import { UtilitySkillName } from '../utility-skills/names.js';
import type { Attributes, Sheet } from './sheet.js';

const few = { list: { max: 100 }, default: [] } as const;

@Input('The six attributes.')
export class AttributesInput implements Attributes {
  @Whole('Strength.') str!: number;
  @Whole('Dexterity.') dex!: number;
  @Whole('Constitution.') con!: number;
  @Whole('Intelligence.') int!: number;
  @Whole('Wisdom.') wis!: number;
  @Whole('Charisma.') cha!: number;
}

@Input('What a curse or a blessing adds to each attribute.')
@OptionalFieldsOf(AttributesInput)
export class AttributeShiftsInput {}

@Input('What the rules read of a weapon. Fists are a blunt one-handed weapon.')
class WeaponInput {
  @Flag('Whether it takes both hands, as a rifle does.', no) twoHanded!: boolean;
  @Flag('Whether it strikes from afar.', no) ranged!: boolean;
  @Flag('Whether its wounds heal in a day.', no) blunt!: boolean;
}

@Input('A diceless sheet.')
export class SheetInput implements Omit<Sheet, 'owner'> {
  @Text("The character's name.") name!: string;
  @Choice(CharacterKind, 'Only a GM makes an NPC, which is free of the budgets.', { default: 'PC' })
  kind!: Sheet['kind'];
  @Id('The member who plays the character. By default, whoever creates it.', optional) owner?: string;
  @Text('The character in a few words.', { default: '', limit: 'reasonLength' }) concept!: string;
  @Text('What the player is called in the game.', { default: '' }) playerName!: string;
  @Nested(AttributesInput, 'The six attributes.') attributes!: AttributesInput;
  @Whole('1 for a Novice, 2 for a Journeyman, 3 for a Master.', { min: 1, max: 3 }) combatRating!: number;
  @Whole('HP when unhurt.', { min: 1 }) maxHp!: number;
  @Whole('Sanity before any loss.', { min: 0 }) sanity!: number;
  @Whole('0 if passive; 1 to 3 if active.', { default: 0, min: 0, max: 3 }) magicalPotential!: number;
  @Choice(Age, 'The age band.', { default: 'PRIME' }) age!: Age;
  @Choice(CombatSkillName, 'Up to CR of them, for a PC.', few) combatSkills!: readonly CombatSkillName[];
  @Choice(SpellName, 'Up to MP of them, for a PC.', few) majorSpells!: readonly SpellName[];
  @Choice(UtilitySkillName, 'As many as age, CR and MP allow, for a PC.', few)
  utilitySkills!: readonly UtilitySkillName[];
  @Text("Weapons and armor, in the player's words. The rules read the next three fields.", {
    default: '',
    limit: 'reasonLength',
  })
  equipment!: string;
  @Nested(WeaponInput, 'The weapon.', { default: {} }) weapon!: WeaponInput;
  @Flag('Whether the character wears heavy armor.', no) heavyArmor!: boolean;
  @Flag('Whether the character carries a shield.', no) shield!: boolean;
  @Whole("The damage of one attack. A PC's is 1.", { default: 1, min: 0 }) attackDamage!: number;
  @Text('The Waypoints that the character can be transported to.', { list: { max: 1000 }, default: [] })
  waypoints!: readonly string[];
  @Text("Wealth, in the player's words.", { default: '' }) wealth!: string;
  @Text('Noteworthy items, contacts and details.', { default: '', limit: 'notesLength' }) belongings!: string;
  @Text('Anything else.', { default: '', limit: 'notesLength' }) notes!: string;
  @Id("The table's own abilities that the character has. Only a GM grants one.", {
    list: { limit: 'abilities' },
    optional: true,
  })
  abilities?: readonly string[];
}
