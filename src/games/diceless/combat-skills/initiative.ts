import { atLeast, type CombatSkill } from './combat-skill.js';

export const initiative: CombatSkill = {
  id: 'INITIATIVE',
  rule: 'skill.initiative',
  name: 'Initiative',
  description: 'Attacks on a turn 0, before anyone else, and passes the Guard of a target who did not do the same.',
  ruling: 'It takes a weapon. Vigilance is the only reaction on turn 0, which uses up nothing of turn 1.',
  requires: [atLeast('DEX', 12)],
  goesWith: ['ATTACK'],
  needsWeapon: true,
  objection: ({ fight }) => (fight.turn > 0 ? 'Initiative is for turn 0 only.' : undefined),
  strike: ({ points }, { targetsMove }) => ({ passing: targetsMove?.skill === 'INITIATIVE' ? 0 : points }),
};
