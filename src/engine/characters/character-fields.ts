import { choice, flag, identifier, text } from '../shapes.js';

export const CharacterKind = choice('CharacterKind', "A player's character, or one of the GM's.", ['PC', 'NPC']);

/** What a character has in every game. */
export const characterFields = {
  id: identifier("The character's id."),
  ruleset: text('The ruleset that the character belongs to.'),
  name: text("The character's name."),
  kind: CharacterKind,
  owner: identifier('The member who plays the character.'),
  hidden: flag('Whether this is an NPC that the table does not know of yet.'),
};

export interface CharacterView {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
}
