import type { Audience, Gauge } from '../../../engine/index.js';
import { guardOf } from '../fight/guard.js';
import type { DicelessState } from '../state.js';
import {
  type Character,
  hpOf,
  permanentSanityOf,
  skillPointsLeftOf,
  spellsLeftOf,
  temporarySanityOf,
  witheringOf,
} from './character.js';

function gauge(
  name: string,
  audience: Audience,
  measure: (character: Character, state: DicelessState) => number,
  isTheirsAlone: (character: Character) => boolean = () => true,
): Gauge<DicelessState> {
  return {
    name,
    audience,
    read(state, id) {
      const character = state.characters.find(id);
      return character && measure(character, state);
    },
    followsFrom(state, id) {
      const character = state.characters.find(id);
      return character && isTheirsAlone(character) ? character : undefined;
    },
  };
}

export const gauges = [
  gauge('hp', 'HEALTH', hpOf),
  gauge('maxHp', 'HEALTH', ({ sheet }) => sheet.maxHp),
  gauge(
    'guard',
    'TABLE',
    (character, state) => guardOf(state, character),
    ({ fight, effects }) => fight === null && effects.length === 0,
  ),
  gauge('temporarySanity', 'SHEET', temporarySanityOf),
  gauge('permanentSanity', 'SHEET', permanentSanityOf),
  gauge('withering', 'HEALTH', witheringOf),
  gauge('spellsLeft', 'SHEET', spellsLeftOf),
  gauge('skillPointsLeft', 'SHEET', skillPointsLeftOf),
];
