import { Choice, gmOnly, Input, optional, Text } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { Ending } from './fight-events.js';
import { ForFightInput } from './fight-input.js';
import { end } from './leaving.js';
import { openFight } from './lookups.js';

@Input('Ends a fight where it stands. For GMs only.')
export class EndFightInput extends ForFightInput {
  @Text('The side that wins. By default, neither.', optional) winner?: string;
  @Choice(Ending, 'How it is told and counted. By default it is called off, whoever wins.', optional) ending?: Ending;
}

export const endFight: DicelessCommand<EndFightInput> = {
  input: EndFightInput,
  characters: () => [],
  authorize: gmOnly('end a fight. Fighters can offer a truce'),
  placing: (_state, { fight }) => ({ fight }),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { fight, winner, ending = 'CALLED_OFF' }) {
    const { sides } = openFight(draft.state, fight);
    if (winner !== undefined && !sides.includes(winner))
      refuse('fight.end', `The sides of that fight are "${sides.join('" and "')}".`);
    if (ending !== 'CALLED_OFF' && (ending === 'LAST_STANDING') !== (winner !== undefined))
      refuse('fight.end', 'A win needs its winner, and a draw or a truce has none.');
    end(draft, fight, ending, winner);
  },
};
