import { type CatalogueItem, joined, listRules } from '../../../engine/index.js';
import { combatSkills } from '../combat-skills/index.js';
import { majorSpells } from '../spells/index.js';
import { utilitySkills } from '../utility-skills/utility-skills.js';
import { ruleTexts } from './rule-texts.js';

export const catalogue: readonly CatalogueItem[] = [
  ...listRules(ruleTexts),
  ...Object.entries(combatSkills).map(([value, { rule, name, description, ruling, requires }]): CatalogueItem => {
    const needs = requires.length > 0 ? ` Needs ${joined(requires.map(({ text }) => text))}.` : '';
    return { id: rule, kind: 'COMBAT_SKILL', value, name, description: description + needs, ruling };
  }),
  ...Object.entries(majorSpells).map(([value, { rule, name, description, speciality, ruling }]): CatalogueItem => {
    return {
      id: rule,
      kind: 'MAJOR_SPELL',
      value,
      name,
      description: `${description} Speciality: ${speciality}`,
      ruling,
    };
  }),
  ...Object.entries(utilitySkills).map(([value, { rule, name, description, attribute, ruling }]): CatalogueItem => {
    return { id: rule, kind: 'UTILITY_SKILL', value, name, description: `${description} Uses ${attribute}.`, ruling };
  }),
];
