import { gmOnly, Id, Input, ofCharacters, trimList, Whole } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import { isAlive, theLiving } from './living.js';
import { faceHorror } from './sanity.js';

@Input('Takes temporary Sanity for a horror. For GMs only.')
export class LoseSanityInput {
  @Id('Who faces it.', ofCharacters) characters!: readonly string[];
  @Whole('How much each loses.', { min: 1 }) points!: number;
}

export const loseSanity: DicelessCommand<LoseSanityInput> = {
  input: LoseSanityInput,
  isAside: true,
  characters: ({ characters }) => characters,
  authorize: gmOnly('take Sanity'),
  refusesOpenly: true,
  isReadable: ({ characters }, sight) => characters.every((character) => sight.sees('SHEET', character)),
  decide(draft, { characters, points }) {
    for (const { id } of theLiving(draft.state, characters)) faceHorror(draft, id, points);
  },
  trim: trimList('characters', isAlive),
};
