import { breakGuard } from '../fight/guard.js';
import { ANY_ACTION, type CombatSkill } from './combat-skill.js';

/** What an attack gains on the turn after Rage. */
export const FURY_DAMAGE = 1;

export const rage: CombatSkill = {
  id: 'RAGE',
  rule: 'skill.rage',
  name: 'Rage',
  description:
    "Trades all Guard, and any shield, for 1 HP and 1 more damage on next turn's attack. It works at any Sanity, and makes its user immune to horror.",
  ruling:
    'Its HP may exceed the maximum, is lost first, and goes with the fight. So does the immunity, which does not cover the cost of spells.',
  requires: [{ text: 'WIS 8 or less', isMet: ({ attributes }) => attributes.wis <= 8 }],
  goesWith: ANY_ACTION,
  needsNoSanity: true,
  gain(draft, { fight, id }) {
    draft.emit({ type: 'RageBegan', rule: 'skill.rage', fight: fight.id, character: id, hp: 1 });
  },
  breakGuard(draft, { fight, id, holdsShield }) {
    breakGuard(draft, id, 'skill.rage');
    if (holdsShield) draft.emit({ type: 'ShieldDropped', rule: 'skill.rage', fight: fight.id, character: id });
  },
  linger(draft, { fight, id }) {
    draft.emit({ type: 'FuryGathered', rule: 'skill.rage', fight: fight.id, character: id, turns: 1 });
  },
};
