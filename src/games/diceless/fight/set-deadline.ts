import { gmOnly, Input, Whole } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import { aDeadline, DEADLINE, ForFightInput } from './fight-input.js';
import { openFight } from './lookups.js';

@Input("Sets or lifts a fight's deadline. For GMs only.")
export class SetDeadlineInput extends ForFightInput {
  @Whole(`${DEADLINE} With none, it waits for ever.`, aDeadline) seconds?: number;
}

export const setDeadline: DicelessCommand<SetDeadlineInput> = {
  input: SetDeadlineInput,
  characters: () => [],
  authorize: gmOnly('set a deadline'),
  placing: (_state, { fight }) => ({ fight }),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { fight, seconds }) {
    draft.emit({ type: 'DeadlineSet', rule: 'fight.deadline', fight: openFight(draft.state, fight).id, seconds });
  },
};
