import type { CombatSkill } from './combat-skill.js';

export const dirtyTrick: CombatSkill = {
  id: 'DIRTY_TRICK',
  rule: 'skill.dirty-trick',
  name: 'Dirty trick',
  description: 'Slips 1 point past a Guard that is up, or deals 1 more if it is down. Heavy armor is proof against it.',
  ruling: 'The Guard is judged at the start of the turn, and any points beyond the first meet it.',
  requires: [],
  goesWith: ['ATTACK'],
  objectionToTarget: (_user, target) =>
    target.sheet.heavyArmor ? `Dirty trick doesn't work on ${target.name}, who wears heavy armor.` : undefined,
  strike: ({ points }, { target }) =>
    target.fighter.guard > 0 ? { passing: Math.min(1, points) } : { points: points + 1 },
};
