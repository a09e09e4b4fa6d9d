import { shiftGuard } from '../fight/guard.js';
import { ANY_ACTION, atLeast, type CombatSkill, unlessGuardIsDown } from './combat-skill.js';

export const disengage: CombatSkill = {
  id: 'DISENGAGE',
  rule: 'skill.disengage',
  name: 'Disengage',
  description:
    'As a reaction it cancels Disarming, even after another skill. Declared, it adds 1 to a Guard that is still up.',
  ruling: 'One reaction cancels every Disarming on its user that turn, and the disarmers still deal no damage.',
  requires: [atLeast('DEX', 12)],
  goesWith: ANY_ACTION,
  takesTheTurnUnder: 'disengageIsAnAction',
  reaction: { needsTurnsSkill: false, answers: ({ move }) => move.skill === 'DISARMING' },
  objection: unlessGuardIsDown('Disengage'),
  gain(draft, user) {
    shiftGuard(draft, user.id, 1, 'skill.disengage');
  },
};
