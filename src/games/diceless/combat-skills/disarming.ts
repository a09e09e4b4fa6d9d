import { breakGuard } from '../fight/guard.js';
import { type CombatSkill, unlessShielded } from './combat-skill.js';

export const disarming: CombatSkill = {
  id: 'DISARMING',
  rule: 'skill.disarming',
  name: 'Disarming',
  description: "Drops the target's Guard to 0 in place of dealing damage. A shield is proof against it.",
  ruling: 'Wards fall with the Guard, and all of it falls before any hit of the turn lands.',
  requires: [],
  goesWith: ['ATTACK'],
  dealsNoDamage: true,
  objectionToTarget: unlessShielded('Disarming'),
  breakGuard(draft, _user, target) {
    breakGuard(draft, target.id, 'skill.disarming');
  },
};
