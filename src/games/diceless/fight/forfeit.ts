import { forbid, Input } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput } from '../command.js';
import { hindersTargets } from '../homebrew/effects/reach.js';
import { targetsOf } from '../spells/casting.js';
import type { DicelessState } from '../state.js';
import { combatantIn, objectionToMoving } from './combatant.js';
import { fighterOnTurn } from './declare.js';
import type { Fight } from './fight.js';
import { inTheirTurn } from './fight-input.js';
import { leave } from './leaving.js';
import { fightOf } from './lookups.js';
import { playsIn } from './plays.js';

@Input('Gives up and leaves the fight at once, without waiting for the turn.')
export class ForfeitInput extends ForCharacterInput {}

/** Whether an attack, a Damage spell or a harmful ability is on its way to the character this turn. */
function isUnderAttack(state: DicelessState, fight: Fight, character: string): boolean {
  return playsIn(state, fight).some(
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
    const fight = fightOf(state, input.character);
    if (actor.role === 'GM' || !fight) return;
    const fighter = combatantIn(state, fight, input.character);
    // Otherwise it would be an Escape artist that anyone has, at no cost.
    if (objectionToMoving(fighter))
      forbid(`${fighter.name} can't act, so only a GM can take them out of the fight.`, 'fight.yield');
    if (isUnderAttack(state, fight, fighter.id))
      forbid(`${fighter.name} is under attack this turn. Yield, or forfeit once the turn is over.`, 'fight.yield');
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
