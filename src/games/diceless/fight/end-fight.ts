import { gmOnly, Input, optional, Text } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { ForFightInput } from './fight-input.js';
import { end } from './leaving.js';
import { openFight } from './lookups.js';

@Input('Ends a fight where it stands. For GMs only.')
export class EndFightInput extends ForFightInput {
  @Text('The side that wins. By default, neither.', optional) winner?: string;
}

export const endFight: DicelessCommand<EndFightInput> = {
  input: EndFightInput,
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
