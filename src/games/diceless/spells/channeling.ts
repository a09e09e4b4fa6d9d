import { beginEffect } from '../effects/lasting.js';
import { powerOf, targetsOf } from './casting.js';
import type { MajorSpell } from './major-spell.js';

/** This makes the link. What is drawn through it is taken in `payment.ts`. */
export const channeling: MajorSpell = {
  rule: 'spell.channeling',
  name: 'Channeling',
  description: "Links 1, 3 or 5 willing donors, whose HP can pay for the caster's next major spell.",
  speciality:
    'attunes one donor, who can pay for every spell, from any distance, until Chaos at power 3 breaks the link.',
  ruling:
    'It costs what any spell costs. A donor gives 1 HP a point, down to 0 HP, and pays no permanent cost for the caster.',
  step: 'EFFECTS',
  needsConsent: 'CHANNELING',
  aim: (spell) => ({ fewest: 1, most: spell.special ? 1 : 2 * powerOf(spell) - 1, othersOnly: true }),
  work(draft, cast) {
    beginEffect(draft, cast, 'spell.channeling', {
      kind: cast.spell.special ? 'ATTUNEMENT' : 'CHANNEL',
      bearers: targetsOf(cast.spell),
    });
  },
};
