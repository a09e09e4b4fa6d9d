import type { z } from 'zod';
import type { BasicCharacter } from '../characters/character.js';
import { characterFields, CharacterKind } from '../characters/character-fields.js';
import type { Register } from '../register.js';
import { flag, text } from '../shapes.js';
import type { WithScenes } from '../spoken-story/scenes.js';

/** What is on a sheet in every game that is built on this state. */
export const sheetFields = {
  name: characterFields.name,
  kind: CharacterKind,
  owner: characterFields.owner,
  concept: text('The character in a few words.'),
  notes: text('Anything else.'),
};
export type BasicSheet = Readonly<z.infer<z.ZodObject<typeof sheetFields>>>;

export const houseRuleFields = {
  openSheets: flag("Whether everyone sees every PC's sheet."),
  typedDice: flag("Whether players may type in the faces of their characters' real dice."),
};
export type BasicHouseRules = Readonly<z.infer<z.ZodObject<typeof houseRuleFields>>>;

/** The state of a game, given what it adds to a sheet, what it keeps of play, and its own house rules. */
export interface GameState<Sheet = unknown, Play = unknown, HouseRules = object> extends WithScenes {
  readonly characters: Register<BasicCharacter<BasicSheet & Sheet>>;
  readonly houseRules: BasicHouseRules & HouseRules;
  /** Whatever else the game keeps between entries. */
  readonly play: Play;
}

export const sheetOf = <Sheet>(state: GameState<Sheet>, character: string): BasicSheet & Sheet =>
  state.characters.get(character).sheet;
