import { gmOnly } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import type { HouseRules } from './events.js';

export const setHouseRules: DicelessCommand<Partial<HouseRules>> = {
  characters: () => [],
  authorize: gmOnly('set house rules'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { declarationOrder, openSheets }) {
    if (declarationOrder === undefined && openSheets === undefined)
      refuse('table.house-rules', 'Name a house rule to set.');
    draft.emit({ type: 'HouseRulesChanged', rule: 'table.house-rules', declarationOrder, openSheets });
  },
};
