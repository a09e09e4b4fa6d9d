import { ANY_ACTION, atLeast, type CombatSkill, noHeavyArmor, unlessGuardIsDown } from './combat-skill.js';

export const acrobatics: CombatSkill = {
  id: 'ACROBATICS',
  rule: 'skill.acrobatics',
  name: 'Acrobatics',
  description: 'Dodges, for one turn, all damage that would meet the Guard.',
  ruling: 'Nothing overflows. It is no help against points that pass the Guard, or once Disarming has broken it.',
  requires: [noHeavyArmor, atLeast('DEX', 12)],
  goesWith: ANY_ACTION,
  objection: unlessGuardIsDown('Acrobatics'),
  defend: (_hit, { fighter }) => (fighter.guard > 0 ? { guard: 0, overflow: 0 } : {}),
};
