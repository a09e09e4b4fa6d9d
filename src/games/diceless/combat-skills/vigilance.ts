import { isHeldOff } from '../fight/combatant.js';
import { hitOf } from '../fight/land-hit.js';
import type { CombatSkill } from './combat-skill.js';

export const vigilance: CombatSkill = {
  id: 'VIGILANCE',
  rule: 'skill.vigilance',
  name: 'Vigilance',
  description: 'A reaction that makes Dirty trick and Initiative meet a Guard that is still up.',
  ruling: "It is the turn's one skill, and covers every such attack on its user that turn.",
  requires: [],
  goesWith: [],
  reaction: {
    needsTurnsSkill: true,
    answers: (attack) =>
      attack.target.fighter.guard > 0 && !isHeldOff(attack.user) && hitOf(attack, attack.skill).passing > 0,
  },
};
