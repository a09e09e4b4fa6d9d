import { Choice, Input } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse } from '../command.js';
import { ReactionName, StandingAnswer } from '../enums.js';

@Input('Settles in advance what a character does when offered a reaction, so that no turn waits for them.')
export class SetStandingAnswerInput extends ForCharacterInput {
  @Choice(ReactionName, 'The reaction.') reaction!: ReactionName;
  @Choice(StandingAnswer, 'The answer.') answer!: StandingAnswer;
}

export const setStandingAnswer: DicelessCommand<SetStandingAnswerInput> = {
  input: SetStandingAnswerInput,
  ...byItsPlayer,
  refusesOpenly: true,
  isReadable: ({ character }, sight) => sight.sees('OWNER', character),
  decide(draft, { character, reaction, answer }) {
    if (reaction === 'PASS')
      refuse('fight.reactions', 'A standing answer is for a reaction. To pass on one, answer NEVER.');
    draft.emit({ type: 'StandingAnswerSet', rule: 'fight.reactions', character, reaction, answer });
  },
};
