import { ask } from '../rulings/ask.js';
import { powerOf } from './casting.js';
import { type MajorSpell, NOBODY } from './major-spell.js';

export const damage: MajorSpell = {
  rule: 'spell.damage',
  name: 'Damage',
  description:
    'Spreads 2 points for each point of power among opponents. It counts as a two-handed weapon, and meets the Guard.',
  speciality: 'wrecks a building or a ship.',
  ruling:
    'Outside a fight it takes no character as its target. The GM says what the speciality wrecks; in a fight it may also spread 20 points.',
  step: 'EFFECTS',
  fitForSparring: true,
  aim(spell, isInFight) {
    const points = 2 * powerOf(spell);
    return isInFight ? { fewest: spell.special ? 0 : 1, most: points, points, opponentsOnly: true } : NOBODY;
  },
  hits: ({ spell }) =>
    spell.targets.map(({ character, points = 0 }) => ({
      rule: 'spell.damage',
      target: character,
      source: 'MAJOR_SPELL',
      points,
      passing: 0,
      twoHanded: true,
      severity: 'SERIOUS',
    })),
  work(draft, cast) {
    if (cast.spell.special || !cast.fight)
      ask(draft, cast, 'DESTRUCTION', cast.spell.description ?? 'What does the spell destroy?');
  },
};
