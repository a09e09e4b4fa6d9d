import { changeCharacter } from '../changes.js';
import type { Wound } from '../character/character.js';
import type { DicelessState } from '../state.js';

/** More than any duel at a table leaves. */
const MOST_APART = 24;

function merged(wounds: readonly Wound[]): Wound[] {
  const byKind = new Map<string, Wound>();
  for (const wound of wounds) {
    const kind = `${wound.severity} ${wound.withering}`;
    byKind.set(kind, { ...wound, points: wound.points + (byKind.get(kind)?.points ?? 0) });
  }
  return [...byKind.values()];
}

/**
 * Each blow leaves a wound of its own, so in a long duel every position would cost more than the last. No result
 * depends on which blow left which, so those of a kind are merged.
 */
export const withFewWounds = (state: DicelessState, fight: string): DicelessState =>
  state.fights
    .get(fight)
    .fighters.filter(({ character }) => state.characters.get(character).wounds.length > MOST_APART)
    .reduce(
      (next, { character }) => changeCharacter(next, character, ({ wounds }) => ({ wounds: merged(wounds) })),
      state,
    );
