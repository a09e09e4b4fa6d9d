import { CharacterKind } from '../characters/character-fields.js';
import { Choice, Flag, Id, NewId, no, optional, Text } from '../input/fields.js';
import { Input } from '../input/input-class.js';
import type { BasicSheet } from './state.js';

/** A list of things on a sheet, or of circumstances. */
export const upTo = (max: number): { list: { max: number }; default: [] } => ({ list: { max }, default: [] });

export const Secret = (): PropertyDecorator => Flag('Keeps the entry from everyone but GMs. For GMs only.', no);

export const OpenThreshold = (): PropertyDecorator =>
  Flag(
    "Whether the character's player sees the number to beat, and the odds. By default, if a player gives it.",
    optional,
  );

export const NewCharacterId = (): PropertyDecorator => NewId("The character's id.");

export const Hidden = (): PropertyDecorator =>
  Flag('Whether this NPC is kept from the table until it is revealed.', no);

export const TYPED_IN = 'Players need the house rule typedDice. An amendment that leaves it out keeps it.';

@Input('What is on a sheet in every game with dice.')
export class BasicSheetInput implements Omit<BasicSheet, 'owner'> {
  @Text("The character's name.") name!: string;
  @Choice(CharacterKind, 'Only a GM makes an NPC.', { default: 'PC' }) kind!: BasicSheet['kind'];
  @Id('The member who plays the character. By default, whoever creates it.', optional) owner?: string;
  @Text('The character in a few words.', { default: '', limit: 'reasonLength' }) concept!: string;
  @Text('Anything else.', { default: '', limit: 'notesLength' }) notes!: string;
}

@Input('Names a character of a game with dice.')
export class DiceCharacterInput {
  @Id('The character.') character!: string;
}

@Input('The house rules of every game with dice.')
export class BasicHouseRulesInput {
  @Flag("Whether everyone sees every PC's sheet.", optional) openSheets?: boolean;
  @Flag("In a game with dice: whether players may type in the faces of their characters' real dice.", optional)
  typedDice?: boolean;
}
