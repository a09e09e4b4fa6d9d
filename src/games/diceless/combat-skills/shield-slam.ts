import { atLeast, type CombatSkill, unlessShielded } from './combat-skill.js';

export const shieldSlam: CombatSkill = {
  id: 'SHIELD_SLAM',
  rule: 'skill.shield-slam',
  name: 'Shield slam',
  description: 'Adds 1 point to an attack. Another shield is proof against it.',
  ruling: "It is one hit with the attack, and wounds as its user's weapon does.",
  requires: [atLeast('STR', 10), { text: 'a shield', isMet: ({ shield }) => shield }],
  goesWith: ['ATTACK'],
  needsWeapon: true,
  objectionToTarget: unlessShielded('Shield slam'),
  strike: ({ points }) => ({ points: points + 1 }),
};
