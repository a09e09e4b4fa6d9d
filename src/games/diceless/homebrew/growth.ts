import type { Growth } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import type { DicelessEvent } from '../events.js';
import type { DicelessState } from '../state.js';
import { countOf } from './move-item.js';

const DEFINITIONS: Growth<DicelessState> = {
  limit: 'definitions',
  sizeIn: ({ homebrew: { abilities, conditions, items } }) => abilities.size + conditions.size + items.size,
};

const ofCharacter = (
  id: string,
  limit: Growth<DicelessState>['limit'],
  sizeOf: (character: Character) => number,
): Growth<DicelessState> => ({
  limit,
  sizeIn({ characters }) {
    const character = characters.find(id);
    return character ? sizeOf(character) : 0;
  },
});

export function growthBy(event: DicelessEvent): Growth<DicelessState>[] {
  if (['AbilityDefined', 'ConditionDefined', 'ItemDefined'].includes(event.type)) return [DEFINITIONS];
  if (event.type === 'ConditionBegan')
    return [ofCharacter(event.character, 'conditions', ({ afflictions }) => afflictions.length)];
  if (event.type !== 'ItemGained') return [];
  return [
    ofCharacter(event.character, 'items', ({ items }) => items.length),
    ofCharacter(event.character, 'number', (character) => countOf(character, event.item)),
  ];
}
