import { forbid, Input } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput } from '../command.js';
import { hindersTargets } from '../homebrew/effects/reach.js';
import { targetsOf } from '../spells/casting.js';
import type { DicelessState } from '../state.js';
import { fighterOnTurn } from './declare.js';
import { inTheirTurn } from './fight-input.js';
import { leave } from './leaving.js';
import { fightOf } from './lookups.js';
import { playsIn } from './plays.js';

@Input('Gives up and leaves the fight at once, without waiting for the turn.')
export class ForfeitInput extends ForCharacterInput {}

/** Whether an attack, a Damage spell or a harmful ability is on its way to the character this turn. */
function isUnderAttack(state: DicelessState, character: string): boolean {
  const fight = fightOf(state, character);
  return (fight ? playsIn(state, fight) : []).some(
    ({ move: { target, spell, ability, targets } }) =>
      target === character ||
      (ability !== undefined &&
        targets?.includes(character) === true &&
        hindersTargets(state.homebrew, state.homebrew.abilities.get(ability))) ||
      (spell?.name === 'DAMAGE' && targetsOf(spell).includes(character)),
  );
}

export const forfeit: DicelessCommand<ForfeitInput> = {
  input: ForfeitInput,
  characters: byItsPlayer.characters,
  authorize(state, input, actor) {
    byItsPlayer.authorize(state, input, actor);
    // Otherwise it would be an Escape artist that anyone has, at no cost.
    if (actor.role !== 'GM' && isUnderAttack(state, input.character)) {
      const { name } = state.characters.get(input.character).sheet;
      forbid(`${name} is under attack this turn. Yield, or forfeit once the turn is over.`, 'fight.yield');
    }
  },
  placing: inTheirTurn,
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character }) {
    const { fight } = fighterOnTurn(draft.state, character);
    leave(draft, { fight: fight.id, character }, 'FighterYielded', 'fight.yield');
  },
  movers: byItsPlayer.characters,
};
