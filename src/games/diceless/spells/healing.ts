import { curableWounds, heal } from '../character/wounds.js';
import { HOUR } from '../rest/clock.js';
import { powerOf, targetsOf } from './casting.js';
import { type MajorSpell, ONE_TARGET } from './major-spell.js';

export const healing: MajorSpell = {
  rule: 'spell.healing',
  name: 'Healing',
  description: 'Spreads 1 HP for each point of power among its targets. It cannot be cast in a fight.',
  speciality: 'brings back, at 0 HP, someone who died within the hour.',
  ruling: 'It closes serious wounds before blunt ones, the newest first.',
  step: 'GAINS',
  aim: (spell) =>
    spell.special ? { ...ONE_TARGET, theDead: true } : { fewest: 1, most: powerOf(spell), points: powerOf(spell) },
  objection(state, { spell, fight }) {
    if (fight) return "Healing can't be cast in a fight.";
    const longDead = targetsOf(spell)
      .map((id) => state.characters.get(id))
      .find(({ diedAt }) => diedAt !== null && state.clock - diedAt > HOUR);
    return longDead && `${longDead.sheet.name} has been dead for more than an hour.`;
  },
  work(draft, { caster, spell }) {
    for (const { character, points } of spell.targets) {
      if (spell.special) {
        draft.emit({ type: 'CharacterRevived', rule: 'spell.healing', character });
      } else {
        const wounds = curableWounds(draft.state.characters.get(character));
        heal(draft, character, wounds, { rule: 'spell.healing', remedy: 'SPELL', by: caster }, points);
      }
    }
  },
};
