import { beginEffect } from '../effects/lasting.js';
import { shiftGuard } from '../fight/guard.js';
import { fightOf } from '../fight/lookups.js';
import { powerOf, targetsOf } from './casting.js';
import { type MajorSpell, MINUTES_A_POINT, NOBODY, ONE_TARGET } from './major-spell.js';

export const warding: MajorSpell = {
  rule: 'spell.warding',
  name: 'Warding',
  description: 'Gives one target 2 Guard for each point of power, for one fight or for 10 minutes a point.',
  speciality: 'bars enemies from an area as large as a building.',
  ruling:
    'Wards add up, and last through a fight that starts in their time. One that ends during a fight takes its points from what Guard is left, and all end when the Guard falls to 0.',
  step: 'GAINS',
  defaultsToCaster: true,
  fitForSparring: true,
  aim: ({ special }) => (special ? NOBODY : ONE_TARGET),
  work(draft, cast) {
    const { spell, fight } = cast;
    if (spell.special) beginEffect(draft, cast, 'spell.warding', { kind: 'AREA_WARD', bearers: [] });
    for (const target of targetsOf(spell)) {
      if (fightOf(draft.state, target)?.id !== fight?.id) continue; // They have escaped.
      const guard = 2 * powerOf(spell);
      const minutes = fight ? undefined : MINUTES_A_POINT * powerOf(spell);
      beginEffect(draft, cast, 'spell.warding', { kind: 'WARD', bearers: [target], guard, minutes });
      shiftGuard(draft, target, guard, 'spell.warding');
    }
  },
};
