import { Flag, Input } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, type DicelessDraft, ForCharacterInput, refuse } from '../command.js';
import { closeChallenge } from '../duels/challenge-input.js';
import { breakOffRest } from '../rest/resting.js';

@Input('Takes a character out of lists and prompts, or brings them back. Their past stays as it is.')
export class RetireCharacterInput extends ForCharacterInput {
  @Flag('False brings them back.', { default: true }) retired!: boolean;
}

const rule = 'sheet.retirement';

export function bringBack(draft: DicelessDraft, character: string): void {
  if (draft.state.characters.get(character).retired)
    draft.emit({ type: 'RetirementChanged', rule, character, retired: false });
}

export const retireCharacter: DicelessCommand<RetireCharacterInput> = {
  input: RetireCharacterInput,
  ...byItsPlayer,
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character: id, retired }) {
    const { characters, challenges } = draft.state;
    const character = characters.get(id);
    const { name } = character.sheet;
    if (character.retired === retired) refuse(rule, `${name} is ${retired ? 'retired already' : 'not retired'}.`);
    if (character.fight !== null) refuse(rule, `${name} can't retire in a fight.`);
    draft.emit({ type: 'RetirementChanged', rule, character: id, retired });
    if (!retired) return;
    breakOffRest(draft, id);
    for (const challenge of challenges.values())
      if (challenge.character === id || challenge.opponent === id) closeChallenge(draft, challenge, false);
  },
};
