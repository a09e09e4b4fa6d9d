import { ANY_ACTION, atLeast, type CombatSkill } from './combat-skill.js';

export const coverUp: CombatSkill = {
  id: 'COVER_UP',
  rule: 'skill.cover-up',
  name: 'Cover up',
  description: 'For one turn, one-handed hits take no HP. They still wear down the Guard.',
  ruling: 'Fists, pistols, minor spells and Shield slam are one-handed, and their overflow is stopped too.',
  requires: [{ text: 'heavy armor', isMet: ({ heavyArmor }) => heavyArmor }, atLeast('CON', 12)],
  goesWith: ANY_ACTION,
  defend: ({ twoHanded }) => (twoHanded ? {} : { overflow: 0, passing: 0 }),
};
