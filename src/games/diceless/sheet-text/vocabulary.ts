import { distance } from 'fastest-levenshtein';
import { spelledOut } from '../../../engine/index.js';
import { combatSkills } from '../combat-skills/index.js';
import { CombatSkillName } from '../combat-skills/names.js';
import { Age } from '../enums.js';
import { majorSpells } from '../spells/index.js';
import { SpellName } from '../spells/names.js';
import { UtilitySkillName } from '../utility-skills/names.js';
import { utilitySkills } from '../utility-skills/utility-skills.js';

const LONGEST_NAME = 60;

/** Without case, spacing, punctuation, plurals and possessives. */
export const keyOf = (text: string): string =>
  text
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/['’‘´ʼ]/g, '')
    .replace(/s(?![a-z])/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The names of one kind of thing, as players spell them. */
export class Vocabulary<Value extends string> {
  private readonly names: ReadonlyMap<Value, string>;
  private readonly byKey: ReadonlyMap<string, Value>;

  constructor(
    readonly noun: string,
    readonly values: readonly Value[],
    nameOf: (value: Value) => string,
    readonly aliases: Readonly<Record<string, NoInfer<Value>>> = {},
  ) {
    this.names = new Map(values.map((value) => [value, nameOf(value)]));
    const names = [...values.map((value) => [nameOf(value), value] as const), ...Object.entries(aliases)];
    this.byKey = new Map(names.map(([name, value]) => [keyOf(name), value]));
  }

  nameOf(value: Value): string {
    return this.names.get(value) ?? value;
  }

  find(text: string): Value | undefined {
    return text.length > LONGEST_NAME ? undefined : this.byKey.get(keyOf(text));
  }

  /** The name that takes the fewest edits. One that the text is a part of takes one. */
  nearest(text: string): { readonly name: string; readonly edits: number } {
    const typed = keyOf(text);
    let best = { name: '', edits: Infinity };
    for (const [key, value] of this.byKey) {
      const edits = typed.length > 3 && key.includes(typed) ? 1 : distance(typed, key);
      if (edits < best.edits) best = { name: this.nameOf(value), edits };
    }
    return best;
  }
}

export const COMBAT_SKILLS = new Vocabulary('combat skill', CombatSkillName.options, (id) => combatSkills[id].name, {
  disarm: 'DISARMING',
  'long reach': 'LONGER_REACH',
  interrupt: 'INTERRUPTION',
});

export const SPELLS = new Vocabulary('major spell', SpellName.options, (id) => majorSpells[id].name, {
  ward: 'WARDING',
  channel: 'CHANNELING',
  channelling: 'CHANNELING',
  heal: 'HEALING',
  damaging: 'DAMAGE',
  transport: 'TRANSPORTATION',
});

export const UTILITY_SKILLS = new Vocabulary(
  'utility skill',
  UtilitySkillName.options,
  (id) => utilitySkills[id].name,
  { 'first aid': 'PHYSICIAN' },
);

type Skill = CombatSkillName | UtilitySkillName;

export const SKILLS = new Vocabulary<Skill>(
  'skill',
  [...CombatSkillName.options, ...UtilitySkillName.options],
  (id) => {
    const combat = CombatSkillName.safeParse(id).data;
    return combat ? COMBAT_SKILLS.nameOf(combat) : UTILITY_SKILLS.nameOf(UtilitySkillName.parse(id));
  },
  { ...COMBAT_SKILLS.aliases, ...UTILITY_SKILLS.aliases },
);

export const isListed = (text: string): boolean => (SKILLS.find(text) ?? SPELLS.find(text)) !== undefined;

export const TRAITS = new Vocabulary(
  'trait of equipment',
  ['two-handed', 'ranged', 'blunt', 'heavy armor', 'shield'] as const,
  String,
  { 'heavy armour': 'heavy armor' },
);
export type Trait = (typeof TRAITS.values)[number];

export const AGES = new Vocabulary('age band', Age.options, spelledOut, {
  child: 'TEEN',
  teenager: 'TEEN',
  'post-teen': 'YOUNG_ADULT',
  adult: 'PRIME',
  'physical prime': 'PRIME',
  'prime-aged': 'PRIME',
  'middle age': 'PRIME',
  'middle-aged': 'PRIME',
  elder: 'SENIOR',
  elderly: 'SENIOR',
  old: 'SENIOR',
});

export const KINDS = new Vocabulary('kind of character', ['PC', 'NPC'] as const, String, {
  'player character': 'PC',
  'non-player character': 'NPC',
});

/** A value apart from the remarks in its parentheses. */
export function withoutRemarks(text: string): { readonly main: string; readonly remarks: string } {
  let [main, remarks, depth] = ['', '', 0];
  for (const piece of text.split(/([()[\]])/)) {
    if (piece === '(' || piece === '[') depth++;
    else if (piece === ')' || piece === ']') depth = Math.max(0, depth - 1);
    else if (depth > 0) remarks += ` ${piece}`;
    else main += ` ${piece.trim()}`;
  }
  return { main: main.trim(), remarks: remarks.trim() };
}
