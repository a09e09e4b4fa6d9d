import { characterFields, type CharacterView } from '../characters/character-fields.js';
import type { Sight } from '../secrets/sight.js';
import { type BasicSheet, type DiceState, sheetFields } from './state.js';

/** What every game with dice shows of a character, beside its own sheet. */
export const viewFields = { ...characterFields, concept: sheetFields.concept };

export const SHEET_IS_SECRET = "The whole sheet. For GMs and the character's player, or anyone under open sheets.";

export interface BasicView<Sheet> extends CharacterView, Pick<BasicSheet, 'kind' | 'owner' | 'concept'> {
  readonly hidden: boolean;
  readonly sheet: Sheet | null;
}

export function viewBasics<Sheet extends BasicSheet>(
  ruleset: string,
  state: DiceState<Sheet>,
  id: string,
  sight: Sight,
): BasicView<Sheet> | undefined {
  const character = state.characters.find(id);
  if (!character || !sight.knowsOf(id)) return undefined;
  const { sheet, hidden } = character;
  const { name, kind, owner, concept } = sheet;
  return { id, ruleset, name, kind, owner, hidden, concept, sheet: sight.sees('SHEET', id) ? sheet : null };
}
