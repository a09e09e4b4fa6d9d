import { excerpt, SheetFault } from './fault.js';

/** What follows a label: a number, a rating, one line of text, a list of names, or any number of lines. */
export type Holds = 'NUMBER' | 'RATING' | 'TEXT' | 'LIST' | 'PROSE';

interface FormField {
  /** As it is printed. */
  readonly label: string;
  readonly holds: Holds;
  /** What players write, in lower case. */
  readonly aliases: readonly string[];
}

const field = (label: string, holds: Holds, aliases: string): FormField => ({
  label,
  holds,
  aliases: aliases.split('|').filter(Boolean),
});

const WEAPONS_AND_ARMOR = ['weapons', 'weapon'].flatMap((weapons) =>
  [' and ', ' & ', '/', ' / ', ', '].flatMap((and) => [`${weapons}${and}armor`, `${weapons}${and}armour`]),
);

/** The rulebook's form, and then what else a sheet can say. */
export const FORM = {
  name: field('Character name', 'TEXT', "character name|character's name|char name|full name|pc name|character|name"),
  concept: field('Concept', 'TEXT', 'concept|character concept'),
  playerName: field('Player', 'TEXT', "player|player name|player's name|played by"),
  str: field('Strength (STR)', 'NUMBER', 'strength|str'),
  dex: field('Dexterity (DEX)', 'NUMBER', 'dexterity|dex'),
  con: field('Constitution (CON)', 'NUMBER', 'constitution|con'),
  int: field('Intelligence (INT)', 'NUMBER', 'intelligence|int'),
  wis: field('Wisdom (WIS)', 'NUMBER', 'wisdom|wis'),
  cha: field('Charisma (CHA)', 'NUMBER', 'charisma|cha|chr'),
  combatRating: field('Combat Rating (CR)', 'RATING', 'combat rating|cr'),
  guard: field('Guard', 'NUMBER', 'guard'),
  combatSkills: field(
    'Specialty Combat Skills (SCS)',
    'LIST',
    'specialty combat skills|speciality combat skills|special combat skills|specialty combat skill|speciality combat skill|combat skills|combat skill|scs',
  ),
  equipment: field('Weapons and armor', 'TEXT', [...WEAPONS_AND_ARMOR, 'equipment', 'gear'].join('|')),
  maxHp: field(
    'Health Points (HP)',
    'NUMBER',
    'health points|hit points|hitpoints|hit point|health point|hit pts|health pts|health|hp|hps',
  ),
  magicalPotential: field('Magical Potential (MP)', 'RATING', 'magical potential|magic potential|max mp|mp'),
  majorSpells: field('Major spells', 'LIST', 'major spells|major spell|spells known|known spells|spells|spell'),
  sanity: field('Sanity (Sa)', 'NUMBER', 'sanity|san|sa'),
  wealth: field('Wealth (We)', 'TEXT', 'wealth|we'),
  utilitySkills: field('Utility skills', 'LIST', 'utility skills|utility skill|utility|utilities'),
  skillPoints: field('Skill points', 'NUMBER', 'skill points|skill point|daily skill points|sp'),
  belongings: field(
    'Noteworthy items, contacts and details',
    'PROSE',
    'noteworthy items, contacts and details|noteworthy items, contacts, and details|noteworthy items, contacts & details|noteworthy items|items|inventory|belongings',
  ),
  notes: field('Other notes', 'PROSE', 'other notes|notes|note'),

  age: field('Age', 'RATING', 'age|age band'),
  kind: field('Kind', 'RATING', 'kind|type|character type'),
  attackDamage: field('Attack damage', 'NUMBER', 'attack damage'),
  countsAs: field('Equipment counts as', 'LIST', 'equipment counts as|counts as'),
  waypoints: field('Waypoint', 'TEXT', 'waypoint|waypoints'),
  // The word is as often a heading, so it is a label only before ids.
  abilities: field('Abilities', 'TEXT', ''),
  skills: field('Skills', 'LIST', 'skills|skill'),
  weapons: field('Weapons', 'TEXT', 'weapons|weapon'),
  armor: field('Armor', 'TEXT', 'armor|armour'),
  shield: field('Shield', 'TEXT', 'shield'),
};

export type Field = keyof typeof FORM;

export const isField = (name: string): name is Field => name in FORM;

export const FIELD_BY_ALIAS: ReadonlyMap<string, Field> = new Map(
  Object.keys(FORM)
    .filter(isField)
    .flatMap((name) => FORM[name].aliases.map((alias) => [alias, name] as const)),
);

export const ATTRIBUTES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;

export const REQUIRED: readonly Field[] = ['name', ...ATTRIBUTES, 'combatRating', 'maxHp', 'sanity'];

export const GEAR: readonly Field[] = ['equipment', 'weapons', 'armor', 'shield'];

export const isCounted = (name: Field): boolean => ['NUMBER', 'RATING'].includes(FORM[name].holds);

/** Whether a line is nothing but numbers, or what stands between them. */
export const isFigures = (text: string): boolean => /^[\d\s()[\]/|+−–-]+$/.test(text) && /[\d/]/.test(text);

/** The words that say which of a field's numbers one is. */
export const QUALIFIERS = {
  FULL: 'maximum|max|permanent|perm|total|final|full|cap|rested|starting|normally|normal|usually|originally|started|healed|unhurt|score',
  BASE: 'base',
  LEFT: 'currently|current|curr|cur|now|left|remaining|temporary|temporarily|temp',
  MODIFIER: 'modifiers|modifier|mods|mod|bonus',
};
export const ALL_QUALIFIERS = Object.values(QUALIFIERS).join('|');

/** A piece of a value, and the line that it is on. */
export interface Part {
  readonly line: number;
  readonly text: string;
  /** It was in quotes, and is to be taken as it is. */
  readonly isVerbatim?: boolean;
  /** It stands under its label, and not beside it. */
  readonly isOwnLine?: boolean;
  /** It is another thing than the part before it, though no comma says so. */
  readonly isItem?: boolean;
  readonly bullet?: string;
}

/** A label, and all that was written under it. */
export interface Statement {
  readonly field: Field;
  readonly line: number;
  /** What its label says of the number, as in "Max HP". */
  readonly qualifier?: string;
  readonly parts: readonly Part[];
}

export type Warn = (line: number, sentence: string) => void;

export const textOf = ({ field, parts }: Statement): string =>
  parts
    .map(({ text }, index) => (parts[index + 1]?.isItem && !text.endsWith(',') ? `${text},` : text))
    .join(FORM[field].holds === 'PROSE' ? '\n' : ' ');

export function refuseValue(statement: Statement, advice: string): never {
  throw new SheetFault(statement.line, `${FORM[statement.field].label} is ${excerpt(textOf(statement))}. ${advice}`);
}
