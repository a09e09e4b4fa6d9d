import { Choice, Flag, gmOnly, Input, optional } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { DeclarationOrder, Timekeeping } from '../enums.js';
import { HouseRules } from './house-rules.js';

@Input('Sets the house rules that are given, from here on. For GMs only.')
export class SetHouseRulesInput implements Partial<HouseRules> {
  @Choice(DeclarationOrder, 'Whether fighters declare in ascending DEX, or as they like.', optional)
  declarationOrder?: DeclarationOrder;
  @Flag("Whether everyone sees every PC's sheet.", optional) openSheets?: boolean;
  @Flag(
    'Whether a player edits only the words on a sheet, and not its numbers, skills, spells or equipment traits.',
    optional,
  )
  lockedSheets?: boolean;
  @Choice(
    Timekeeping,
    'Under GM no rest moves the clock: it has its benefits once a GM has moved the clock to its end.',
    optional,
  )
  timekeeping?: Timekeeping;
  @Flag('Whether a declared Disengage goes only with a pass.', optional) disengageIsAnAction?: boolean;
  @Flag('Whether whoever can use Escape artist may declare it on a turn 0.', optional) escapeOnTurnZero?: boolean;
  @Flag('Whether a fighter who has raged pays no temporary Sanity for spells, for the rest of the fight.', optional)
  rageSparesCasters?: boolean;
}

export const setHouseRules: DicelessCommand<SetHouseRulesInput> = {
  input: SetHouseRulesInput,
  characters: () => [],
  authorize: gmOnly('set house rules'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, changes) {
    if (Object.keys(changes).length === 0) refuse('table.house-rules', 'Name a house rule to set.');
    draft.emit({ type: 'HouseRulesChanged', rule: 'table.house-rules', ...changes });
  },
};
