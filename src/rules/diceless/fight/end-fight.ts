import { gmOnly } from '../../rights.js';
import { byItsPlayer, fightNamed, refuse, type DicelessCommand, type ForCharacter, type Placing } from '../command.js';
import type { DicelessState } from '../state.js';
import { fighterOnTurn } from './declare.js';
import { fightOf, type Fight } from './fight.js';
import { end, leave } from './leaving.js';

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
  isReadable: () => true,
  decide(outcome, { fight, winner }) {
    const { sides } = openFight(outcome.state, fight);
    if (winner !== undefined && !sides.includes(winner))
      refuse('fight.end', `The sides of that fight are "${sides.join('" and "')}".`);
    end(outcome, fight, 'CALLED_OFF', winner);
  },
};

const inTheirTurn = (state: DicelessState, { character }: ForCharacter): Placing => ({
  fight: fightOf(state, character)?.id,
  part: 'ANY',
});

export const offerTruce: DicelessCommand<ForCharacter> = {
  ...byItsPlayer,
  placing: inTheirTurn,
  isReadable: () => true,
  decide(outcome, { character }) {
    const { fight, name } = fighterOnTurn(outcome.state, character);
    if (fight.truceOffers.includes(character)) refuse('fight.truce', `${name} has already offered a truce this turn.`);
    outcome.emit({ type: 'TruceOffered', rule: 'fight.truce', fight: fight.id, character });
  },
};

export const forfeit: DicelessCommand<ForCharacter> = {
  ...byItsPlayer,
  placing: inTheirTurn,
  isReadable: () => true,
  decide(outcome, { character }) {
    leave(
      outcome,
      { fight: fighterOnTurn(outcome.state, character).fight.id, character },
      'FighterYielded',
      'fight.yield',
    );
  },
};
