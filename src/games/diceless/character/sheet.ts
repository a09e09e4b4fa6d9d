import type { z } from 'zod';
import { CharacterKind, flag, identifier, listOf, shape, text, whole } from '../../../engine/index.js';
import { CombatSkillName } from '../combat-skills/names.js';
import { Age, type Attribute } from '../enums.js';
import { SpellName } from '../spells/names.js';
import { UtilitySkillName } from '../utility-skills/names.js';

export const Attributes = shape('Attributes', 'The six attributes.', {
  str: whole('Strength.'),
  dex: whole('Dexterity.'),
  con: whole('Constitution.'),
  int: whole('Intelligence.'),
  wis: whole('Wisdom.'),
  cha: whole('Charisma.'),
});
export type Attributes = z.infer<typeof Attributes>;

export const ATTRIBUTE_KEYS = {
  STR: 'str',
  DEX: 'dex',
  CON: 'con',
  INT: 'int',
  WIS: 'wis',
  CHA: 'cha',
} as const satisfies Record<Attribute, keyof Attributes>;

const Weapon = shape('Weapon', 'What the rules read of a weapon. Fists are a blunt one-handed weapon.', {
  twoHanded: flag('Whether it takes both hands, as a rifle does.'),
  ranged: flag('Whether it strikes from afar.'),
  blunt: flag('Whether its wounds heal in a day.'),
});

export const Sheet = shape('DicelessSheet', 'What a character is, apart from what has happened to them.', {
  name: text("The character's name."),
  kind: CharacterKind,
  owner: identifier('The member who plays the character.'),
  concept: text('The character in a few words.'),
  playerName: text('What the player is called in the game.'),
  attributes: Attributes,
  combatRating: whole('1 for a Novice, 2 for a Journeyman, 3 for a Master.'),
  maxHp: whole('HP when unhurt.'),
  sanity: whole('Sanity before any loss.'),
  magicalPotential: whole('0 if passive; 1 to 3 if active.'),
  age: Age,
  combatSkills: listOf(CombatSkillName, 'The combat skills that the character knows.'),
  majorSpells: listOf(SpellName, 'The major spells that the character knows.'),
  utilitySkills: listOf(UtilitySkillName, 'The utility skills that the character knows.'),
  equipment: text("Weapons and armor, in the player's words."),
  weapon: Weapon,
  heavyArmor: flag('Whether the character wears heavy armor.'),
  shield: flag('Whether the character carries a shield.'),
  attackDamage: whole('The damage of one attack.'),
  waypoints: listOf(text('A Waypoint.'), 'The Waypoints that the character can be transported to.'),
  wealth: text("Wealth, in the player's words."),
  belongings: text('Noteworthy items, contacts and details.'),
  notes: text('Anything else.'),
  abilities: listOf(identifier('An ability.'), "The table's own abilities that the character has.").optional(),
});
export type Sheet = Readonly<z.infer<typeof Sheet>>;

/** The utility skills that a sheet is due, which is also its daily skill points. */
export function skillPointsOf({ age, combatRating, magicalPotential }: Sheet): number {
  const byAge = Age.options.indexOf(age) + 1;
  return Math.max(0, byAge - (combatRating - 1) - Math.max(0, magicalPotential - 1));
}

/** An NPC is free of the budget, and can use each skill that it lists at least once a day. */
export function dailySkillPoints(sheet: Sheet): number {
  return Math.max(skillPointsOf(sheet), sheet.kind === 'NPC' ? sheet.utilitySkills.length : 0);
}
