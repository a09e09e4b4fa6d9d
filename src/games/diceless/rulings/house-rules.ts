import type { z } from 'zod';
import { flag, present, shape } from '../../../engine/index.js';
import { DeclarationOrder, Timekeeping } from '../enums.js';

export const HouseRules = shape('DicelessHouseRules', 'The rulings that a campaign can switch.', {
  declarationOrder: DeclarationOrder,
  openSheets: flag("Whether everyone sees every PC's sheet."),
  lockedSheets: flag(
    'Whether a player edits only the words on a sheet, and not its numbers, skills, spells or equipment traits.',
  ),
  timekeeping: Timekeeping,
  disengageIsAnAction: flag('Whether a declared Disengage goes only with a pass.'),
  escapeOnTurnZero: flag('Whether whoever can use Escape artist may declare it on a turn 0.'),
  rageSparesCasters: flag(
    'Whether a fighter who has raged pays no temporary Sanity for spells, for the rest of the fight.',
  ),
});
export type HouseRules = Readonly<z.infer<typeof HouseRules>>;

export const DEFAULT_HOUSE_RULES: HouseRules = {
  declarationOrder: 'BY_DEX',
  openSheets: false,
  lockedSheets: false,
  timekeeping: 'ANYONE',
  disengageIsAnAction: false,
  escapeOnTurnZero: false,
  rageSparesCasters: false,
};

/** Each rule as the end of "From now on, …". */
export function houseRulesTold(rules: Partial<HouseRules>): string[] {
  const either = (isOn: boolean | undefined, on: string, off: string): string | undefined =>
    isOn === undefined ? undefined : isOn ? on : off;
  const { declarationOrder, timekeeping } = rules;
  const told: Record<keyof HouseRules, string | undefined> = {
    declarationOrder:
      declarationOrder && `fighters declare in ${declarationOrder === 'FREE' ? 'any order' : 'order of DEX'}`,
    openSheets: either(rules.openSheets, 'sheets are open', 'sheets are private'),
    lockedSheets: either(
      rules.lockedSheets,
      'players edit only the words on a sheet',
      'players edit their whole sheets',
    ),
    timekeeping: timekeeping && (timekeeping === 'GM' ? 'the GM keeps the time' : "anyone's rest moves the clock"),
    disengageIsAnAction: either(
      rules.disengageIsAnAction,
      'Disengage takes the turn',
      'Disengage goes with any action',
    ),
    escapeOnTurnZero: either(rules.escapeOnTurnZero, 'Escape artist works on turn 0', 'nobody escapes on turn 0'),
    rageSparesCasters: either(
      rules.rageSparesCasters,
      'Rage spares a caster the cost of spells',
      'a raging caster pays for spells',
    ),
  };
  return present(...Object.values(told));
}
