import type { CombatSkillName } from '../combat-skills/names.js';
import type { SpellName } from '../spells/names.js';
import type { UtilitySkillName } from '../utility-skills/names.js';
import type { ruleTexts } from './rule-texts.js';

type Kebab<Name extends string> = Name extends `${infer Head}_${infer Tail}`
  ? `${Lowercase<Head>}-${Kebab<Tail>}`
  : Lowercase<Name>;

export type CombatSkillRule = `skill.${Kebab<CombatSkillName>}`;
export type SpellRule = `spell.${Kebab<SpellName>}`;
export type UtilitySkillRule = `utility.${Kebab<UtilitySkillName>}`;

export type RuleId = keyof typeof ruleTexts | CombatSkillRule | SpellRule | UtilitySkillRule;
