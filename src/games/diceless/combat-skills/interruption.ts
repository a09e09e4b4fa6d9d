import { atLeast, type CombatSkill } from './combat-skill.js';

/** It answers a spell and not an attack, so it takes effect where a turn's spells are paid for. */
export const interruption: CombatSkill = {
  id: 'INTERRUPTION',
  rule: 'skill.interruption',
  name: 'Interruption',
  description:
    "A reaction that cancels an opponent's major spell, unless another skill was used this turn. The caster loses a daily spell and no Sanity.",
  ruling: 'It stops a speciality too.',
  requires: [atLeast('INT', 12)],
  goesWith: [],
  reaction: { needsTurnsSkill: true },
};
