import {
  CharacterKind,
  Choice,
  Flag,
  Id,
  Input,
  Nested,
  NewId,
  no,
  ofCharacters,
  optional,
  OptionalFieldsOf,
  Text,
  Whole,
} from '../../engine/index.js';
import type { ConsentInput as Consent } from './character/consent.js';
import type { NewCharacter, NewGoons } from './character/create-character.js';
import type { SheetEdit } from './character/edit-sheet.js';
import type { Horror } from './character/fates.js';
import type { Attributes, Sheet } from './character/sheet.js';
import { Age, CombatSkillName, Deed, SpellName, UtilitySkillName } from './words.js';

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

@Input('What the rules read of a weapon. Fists are a blunt one-handed weapon.')
class WeaponInput {
  @Flag('Whether it takes both hands, as a rifle does.', no) twoHanded!: boolean;
  @Flag('Whether it strikes from afar.', no) ranged!: boolean;
  @Flag('Whether its wounds heal in a day.', no) blunt!: boolean;
}

@Input('A diceless sheet.')
class SheetInput implements Omit<Sheet, 'owner'> {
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
}

@Input('Creates a character of the diceless game.')
export class CreateDicelessCharacterInput extends SheetInput implements NewCharacter {
  @NewId("The character's id.") id?: string;
  @Flag('Whether this NPC is kept from the table until it is revealed or enters a fight.', no) hidden!: boolean;
}

@Input('Creates several NPCs from one sheet, numbered in their names, and from 1 in their ids. For GMs only.')
export class CreateGoonsInput implements NewGoons {
  @Whole('How many.', { min: 1, limit: 'fighters' }) count!: number;

  @Whole('The number in the first name. By default it follows on from the highest of that name.', {
    optional: true,
    min: 1,
  })
  firstNumber?: number;
  @Nested(CreateDicelessCharacterInput, 'Their sheet. They are NPCs whatever its kind.')
  sheet!: CreateDicelessCharacterInput;
}

@Input('Names a character.')
export class ForCharacterInput {
  @Id('The character.') character!: string;
}

@Input(
  "Changes the fields of a sheet that are given, and leaves the character's wounds, lost Sanity and daily uses as they are.",
)
@OptionalFieldsOf(SheetInput)
export class EditSheetInput extends ForCharacterInput implements SheetEdit {}

@Input('Makes a hidden NPC known to the table. For GMs only.')
export class RevealCharacterInput extends ForCharacterInput {}

@Input("Records a death. It takes the character's own player, or their consent.")
export class RecordDeathInput extends ForCharacterInput {}

@Input("Gives or withdraws a character's consent. Only their own player can, or a GM for an NPC.")
export class ConsentInput extends ForCharacterInput implements Consent {
  @Choice(Deed, 'To what.') deed!: Deed;
  @Id('The only caster it is given to. By default, anyone.', optional) caster?: string;
  @Flag('False withdraws it.', { default: true }) given!: boolean;
}

@Input('Takes temporary Sanity for a horror. For GMs only.')
export class LoseSanityInput implements Horror {
  @Id('Who faces it.', ofCharacters) characters!: readonly string[];
  @Whole('How much each loses.', { min: 1 }) points!: number;
}
