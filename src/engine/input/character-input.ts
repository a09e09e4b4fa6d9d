import { Id } from './fields.js';

export class CharacterInput {
  @Id('The character.') character!: string;
}
