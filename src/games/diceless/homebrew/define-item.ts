import { extrasIn, Input, trimExtras } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import { defining, DefinitionId, idGiven } from './defining.js';
import { ItemDefinitionInput } from './definition-inputs.js';
import { requireDefined } from './references.js';

@Input("Defines an item of the table's own, which a GM can then give out. For GMs only.")
export class DefineItemInput extends ItemDefinitionInput {
  @DefinitionId id?: string;
}

export const defineItem: DicelessCommand<DefineItemInput> = {
  input: DefineItemInput,
  ...defining<DefineItemInput>('items', 'i'),
  decide(draft, { id, ...definition }) {
    const { ability, condition } = definition;
    if (ability !== undefined) requireDefined(draft.state, 'abilities', ability, 'ability');
    if (condition !== undefined) requireDefined(draft.state, 'conditions', condition, 'condition');
    draft.emit({ type: 'ItemDefined', rule: 'homebrew.definitions', item: idGiven(id), definition });
  },
  trim: (item, trimming) =>
    trimExtras(item, trimming, extrasIn(item, { ability: 'its ability', condition: 'its condition' })),
};
