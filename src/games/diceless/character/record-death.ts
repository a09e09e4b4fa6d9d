import { Input, requireControl } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse } from '../command.js';
import { findFighter, isSparring } from '../fight/lookups.js';
import { breakOffRest } from '../rest/resting.js';
import { hpOf } from './character.js';
import { requireConsent } from './consent.js';
import { alive } from './living.js';
import { harm } from './wounds.js';

@Input("Records a death. It takes the character's own player, or their consent.")
export class RecordDeathInput extends ForCharacterInput {}

export const recordDeath: DicelessCommand<RecordDeathInput> = {
  input: RecordDeathInput,
  characters: byItsPlayer.characters,
  authorize(state, input, actor) {
    const character = state.characters.get(input.character);
    requireControl(actor, character.sheet);
    requireConsent(character, 'DEATH', actor);
  },
  refusesOpenly: true,
  isReadable: () => true,
  restsOn: {
    down: {
      holds: (state, { character }) => hpOf(state.characters.get(character)) === 0,
      failure: (state, { character }) =>
        `${state.characters.get(character).sheet.name} was down then, and no longer is.`,
    },
  },
  decide(draft, { character }) {
    const { sheet } = alive(draft.state, character);
    if (findFighter(draft.state, character)?.status === 'STANDING')
      refuse('wounds.death', `${sheet.name} is still standing in a fight.`);
    if (isSparring(draft.state, character)) refuse('fight.sparring', 'Nobody dies of sparring.');
    breakOffRest(draft, character);
    harm(draft, character, Infinity, { rule: 'wounds.death', cause: 'DEATH' });
    draft.emit({ type: 'CharacterDied', rule: 'wounds.death', character });
  },
};
