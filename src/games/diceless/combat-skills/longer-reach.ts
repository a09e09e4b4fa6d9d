import type { Combatant } from '../fight/combatant.js';
import type { CombatSkill } from './combat-skill.js';

const canReach = (user: Combatant, target: Combatant): boolean =>
  user.sheet.weapon.ranged || !target.sheet.weapon.ranged;

export const longerReach: CombatSkill = {
  id: 'LONGER_REACH',
  rule: 'skill.longer-reach',
  name: 'Longer reach',
  description:
    'The target deals no damage next turn. Another Longer reach cancels it, and a melee weapon cannot use it on a ranged one.',
  ruling:
    'Whoever is held off deals no damage to anyone, by any means. Two fighters who declare it on each other cancel out.',
  requires: [{ text: 'a two-handed weapon', isMet: ({ weapon }) => weapon.twoHanded }],
  goesWith: ['ATTACK'],
  needsWeapon: true,
  reaction: {
    needsTurnsSkill: false,
    answers: ({ move, user, target }) => move.skill === 'LONGER_REACH' && canReach(target, user),
  },
  objectionToTarget: (user, target) =>
    canReach(user, target) ? undefined : `A melee weapon can't outreach ${target.name}'s ranged one.`,
  cancelsOut: ({ user, targetsMove }) => targetsMove?.skill === 'LONGER_REACH' && targetsMove.target === user.id,
  linger(draft, user, target) {
    draft.emit({
      type: 'FighterHeldOff',
      rule: 'skill.longer-reach',
      fight: user.fight.id,
      character: target.id,
      by: user.id,
      turns: 1,
    });
  },
};
