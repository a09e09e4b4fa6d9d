import { Choice, gmOnly, Input, optional, Reason, Whole } from '../../../engine/index.js';
import { scoreOf } from '../character/attributes.js';
import { alive } from '../character/living.js';
import { type DicelessCommand, ForCharacterInput } from '../command.js';
import { Attribute } from '../enums.js';

@Input('Tests an attribute against a threshold, at no cost. For GMs only.')
export class TestAttributeInput extends ForCharacterInput {
  @Choice(Attribute, 'The attribute.') attribute!: Attribute;
  @Whole('What it must meet.') threshold!: number;
  @Reason('The task.', optional) task?: string;
}

export const testAttribute: DicelessCommand<TestAttributeInput> = {
  input: TestAttributeInput,
  characters: ({ character }) => [character],
  authorize: gmOnly('set a test'),
  refusesOpenly: true,
  isReadable: () => false,
  decide(draft, { character, attribute, threshold, task }) {
    const isMet = scoreOf(draft.state, alive(draft.state, character).id, attribute) >= threshold;
    draft.emit({
      type: 'AttributeTested',
      rule: 'test.attribute',
      character,
      attribute,
      task,
      outcome: isMet ? 'SUCCESS' : 'FAILURE',
      threshold,
    });
  },
};
