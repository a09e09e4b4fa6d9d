import { gmOnly, Input } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, type DicelessDraft, ForCharacterInput, refuse } from '../command.js';

@Input('Makes a hidden NPC known to the table. For GMs only.')
export class RevealCharacterInput extends ForCharacterInput {}

export function reveal(draft: DicelessDraft, character: string): void {
  if (draft.state.characters.get(character).hidden)
    draft.emit({ type: 'CharacterRevealed', rule: 'table.hidden-npcs', character });
}

export const revealCharacter: DicelessCommand<RevealCharacterInput> = {
  input: RevealCharacterInput,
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
