import type { z } from 'zod';
import type { BasicCharacter } from '../characters/character.js';
import { characterFields, CharacterKind } from '../characters/character-fields.js';
import type { Register } from '../register.js';
import { flag, text } from '../shapes.js';

/** What is on a sheet in every game with dice. */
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

export const basicHouseRules: BasicHouseRules = { openSheets: false, typedDice: false };

export interface DiceState<
  Sheet extends BasicSheet = BasicSheet,
  HouseRules extends BasicHouseRules = BasicHouseRules,
  Play = unknown,
> {
  readonly characters: Register<BasicCharacter<Sheet>>;
  readonly houseRules: HouseRules;
  /** Whatever else the game keeps between entries. */
  readonly play: Play;
}

export const sheetOf = <Sheet extends BasicSheet>(state: DiceState<Sheet>, character: string): Sheet =>
  state.characters.get(character).sheet;
