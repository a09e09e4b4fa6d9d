import { firstRepeated, gmOnly, requireControl } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, type DicelessDraft, type ForCharacter, refuse } from '../command.js';
import { findFighter, isSparring } from '../fight/fight.js';
import type { DicelessState } from '../state.js';
import { type Character, isDead } from './character.js';
import { requireConsent } from './consent.js';
import { faceHorror } from './sanity.js';
import { harm } from './wounds.js';

/** These characters, each of whom must be alive and named once. */
export function theLiving(state: DicelessState, ids: readonly string[]): Character[] {
  const repeated = firstRepeated(ids);
  if (repeated !== undefined) refuse('table.references', `"${repeated}" is named twice.`);
  return ids.map((id) => alive(state, id));
}

export function alive(state: DicelessState, id: string): Character {
  const character = state.characters.get(id);
  if (isDead(character)) refuse('wounds.death', `${character.sheet.name} is dead.`);
  return character;
}

export interface Horror {
  readonly characters: readonly string[];
  readonly points: number;
}

export const loseSanity: DicelessCommand<Horror> = {
  characters: ({ characters }) => characters,
  authorize: gmOnly('take Sanity'),
  refusesOpenly: true,
  isReadable: ({ characters }, sight) => characters.every((character) => sight.sees('SHEET', character)),
  decide(draft, { characters, points }) {
    for (const { id } of theLiving(draft.state, characters)) faceHorror(draft, id, points);
  },
};

export const recordDeath: DicelessCommand<ForCharacter> = {
  characters: byItsPlayer.characters,
  authorize(state, input, actor) {
    const character = state.characters.get(input.character);
    requireControl(actor, character.sheet);
    requireConsent(character, 'DEATH', actor);
  },
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character }) {
    const { sheet } = alive(draft.state, character);
    if (findFighter(draft.state, character)?.status === 'STANDING')
      refuse('wounds.death', `${sheet.name} is still standing in a fight.`);
    if (isSparring(draft.state, character)) refuse('fight.sparring', 'Nobody dies of sparring.');
    harm(draft, character, Infinity, { rule: 'wounds.death', cause: 'DEATH' });
    draft.emit({ type: 'CharacterDied', rule: 'wounds.death', character });
  },
};

export function reveal(draft: DicelessDraft, character: string): void {
  if (draft.state.characters.get(character).hidden)
    draft.emit({ type: 'CharacterRevealed', rule: 'table.hidden-npcs', character });
}

export const revealCharacter: DicelessCommand<ForCharacter> = {
  characters: byItsPlayer.characters,
  authorize: gmOnly('reveal an NPC'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character }) {
    const { hidden, sheet } = draft.state.characters.get(character);
    if (!hidden) refuse('table.hidden-npcs', `${sheet.name} is not hidden.`);
    reveal(draft, character);
  },
};
