import { Id, Input, optional, Whole } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse } from '../command.js';
import { alive } from './living.js';
import { newestFirst } from './wounds.js';

@Input("Makes a serious wound last longer than its week. For a GM, or the character's player.")
export class ProlongWoundInput extends ForCharacterInput {
  @Whole('By how many days.', { min: 1, max: 10_000 }) days!: number;
  @Id('The entry in which the wound was taken. By default, that of the newest serious one.', optional) wound?: string;
}

const rule = 'wounds.healing';

export const prolongWound: DicelessCommand<ProlongWoundInput> = {
  input: ProlongWoundInput,
  ...byItsPlayer,
  complete: (input, _origin, state) => ({
    ...input,
    wound: input.wound ?? newestFirst(state.characters.get(input.character), ['SERIOUS'])[0]?.entry,
  }),
  isReadable: ({ character }, sight) => sight.sees('HEALTH', character),
  decide(draft, { character, days, wound }) {
    const { sheet, wounds } = alive(draft.state, character);
    const taken = wounds.find(({ entry, severity }) => entry === wound && severity === 'SERIOUS');
    if (!taken) refuse(rule, `${sheet.name} has no serious wound${wound === undefined ? '' : ' from that entry'}.`);
    draft.emit({ type: 'WoundProlonged', rule, character, entry: taken.entry, days });
  },
};
