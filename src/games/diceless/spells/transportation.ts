import type { Distance } from '../enums.js';
import { leave } from '../fight/leaving.js';
import { fightOf } from '../fight/lookups.js';
import { type Casting, powerOf, targetsOf } from './casting.js';
import type { MajorSpell } from './major-spell.js';

/** How many can go each distance, at power 1, 2 and 3. */
const PASSENGERS: Record<Distance, readonly number[]> = {
  NEXT_REGION: [1, 5, 5],
  ANYWHERE: [0, 1, 5],
  THE_MISTS: [0, 0, 0],
};
const SPECIALITY_PASSENGERS = 10;

const distanceOf = ({ distance = 'NEXT_REGION' }: Casting): Distance => distance;

const passengersOf = (spell: Casting): number =>
  spell.special ? SPECIALITY_PASSENGERS : (PASSENGERS[distanceOf(spell)][powerOf(spell) - 1] ?? 0);

const isSamePlace = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

export const transportation: MajorSpell = {
  rule: 'spell.transportation',
  name: 'Transportation',
  description:
    'Carries the willing to a Waypoint that they have. Power 1 takes one to the next region; 2 takes five there, or one anywhere; 3 takes five anywhere.',
  speciality: 'takes ten anywhere, even into the Mists.',
  ruling:
    'Waypoints are listed on the sheet, and checked if the spell names one. A fighter who is carried off has escaped.',
  step: 'ESCAPES',
  reads: ['distance', 'waypoint'],
  needsConsent: 'TRANSPORTATION',
  defaultsToCaster: true,
  aim: (spell) => ({ fewest: 1, most: passengersOf(spell) }),
  choices: () => [{ distance: 'ANYWHERE' }, { distance: 'THE_MISTS' }],
  objection: (_state, { spell }) =>
    passengersOf(spell) === 0 ? `Transportation at power ${powerOf(spell)} doesn't reach that far.` : undefined,
  work(draft, { spell, fight }) {
    const rule = 'spell.transportation';
    const { waypoint } = spell;
    for (const character of targetsOf(spell)) {
      if (fightOf(draft.state, character)?.id !== fight?.id) continue; // They have escaped.
      const { waypoints } = draft.state.characters.get(character).sheet;
      if (waypoint !== undefined && !waypoints.some((known) => isSamePlace(known, waypoint))) {
        draft.emit({ type: 'TravellerLeftBehind', rule, character, waypoint });
        continue;
      }
      draft.emit({ type: 'CharacterTransported', rule, character, waypoint, distance: distanceOf(spell) });
      if (fight) leave(draft, { fight: fight.id, character }, 'FighterEscaped', rule);
    }
  },
};
