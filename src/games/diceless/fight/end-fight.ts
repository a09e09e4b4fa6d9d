import { forbid, gmOnly } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, fightNamed, type ForCharacter, type Placing, refuse } from '../command.js';
import { targetsOf } from '../spells/casting.js';
import type { DicelessState } from '../state.js';
import { fighterOnTurn } from './declare.js';
import { type Fight, fightOf } from './fight.js';
import { end, leave } from './leaving.js';
import { playsIn } from './plays.js';

export function openFight(state: DicelessState, id: string): Fight {
  const fight = fightNamed(state, id);
  if (fight.phase === 'OVER') refuse('fight.end', `The fight "${id}" is over.`);
  return fight;
}

export interface FightEnd {
  readonly fight: string;
  readonly winner?: string;
}

export const endFight: DicelessCommand<FightEnd> = {
  characters: () => [],
  authorize: gmOnly('end a fight. Fighters can offer a truce'),
  placing: (_state, { fight }) => ({ fight }),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { fight, winner }) {
    const { sides } = openFight(draft.state, fight);
    if (winner !== undefined && !sides.includes(winner))
      refuse('fight.end', `The sides of that fight are "${sides.join('" and "')}".`);
    end(draft, fight, 'CALLED_OFF', winner);
  },
};

const inTheirTurn = (state: DicelessState, { character }: ForCharacter): Placing => ({
  fight: fightOf(state, character)?.id,
  part: 'ANY',
});

export const offerTruce: DicelessCommand<ForCharacter> = {
  ...byItsPlayer,
  placing: inTheirTurn,
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { character }) {
    const { fight, name } = fighterOnTurn(draft.state, character);
    if (fight.truceOffers.includes(character)) refuse('fight.truce', `${name} has already offered a truce this turn.`);
    draft.emit({ type: 'TruceOffered', rule: 'fight.truce', fight: fight.id, character });
  },
};

/** Whether an attack or a Damage spell is on its way to the character this turn. */
function isUnderAttack(state: DicelessState, character: string): boolean {
  const fight = fightOf(state, character);
  return (fight ? playsIn(state, fight) : []).some(
    ({ move: { target, spell } }) =>
      target === character || (spell?.name === 'DAMAGE' && targetsOf(spell).includes(character)),
  );
}

export const forfeit: DicelessCommand<ForCharacter> = {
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
};
