import { gmOnly, Id, Input, ofCharacters, Reason, trimList, Whole } from '../../../engine/index.js';
import { isAlive, theLiving } from '../character/living.js';
import { type DicelessCommand, refuse } from '../command.js';
import { aPower } from './spell-input.js';

@Input('Gives a private hint of magic to those who are sensitive enough. For GMs only.')
export class HintAtMagicInput {
  @Id('Who is near.', ofCharacters) characters!: readonly string[];
  @Whole('The Magical Potential that it takes to notice.', { ...aPower, default: 1 }) minimumPotential!: number;
  @Reason('What they sense.') hint!: string;
}

export const hintAtMagic: DicelessCommand<HintAtMagicInput> = {
  input: HintAtMagicInput,
  characters: ({ characters }) => characters,
  authorize: gmOnly('give a hint of magic'),
  isReadable: () => false,
  decide(draft, { characters, minimumPotential, hint }) {
    const sensitive = theLiving(draft.state, characters).filter(
      ({ sheet }) => sheet.magicalPotential >= minimumPotential,
    );
    if (sensitive.length === 0)
      refuse('magic.detection', `None of them has Magical Potential ${minimumPotential} or more.`);
    for (const { id } of sensitive) draft.emit({ type: 'MagicSensed', rule: 'magic.detection', character: id, hint });
  },
  trim: trimList('characters', isAlive),
};
