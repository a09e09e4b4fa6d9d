import type { CombatSkill } from './combat-skill.js';

export const measuredAdvance: CombatSkill = {
  id: 'MEASURED_ADVANCE',
  rule: 'skill.measured-advance',
  name: 'Measured advance',
  description: 'The target can use no combat skill next turn, or for two turns if they hold a shield.',
  ruling: 'It bars skill reactions too, but not Chaos. Several uses overlap and do not add up.',
  requires: [],
  goesWith: ['ATTACK'],
  linger(draft, user, target) {
    const turns = target.holdsShield ? 2 : 1;
    draft.emit({
      type: 'SkillsBarred',
      rule: 'skill.measured-advance',
      fight: user.fight.id,
      character: target.id,
      by: user.id,
      turns,
    });
  },
};
