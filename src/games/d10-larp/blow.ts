import type { z } from 'zod';
import { Choice, findNamed, Flag, flag, Input, optional, shape, Text, Whole, whole } from '../../engine/index.js';
import { refuse } from './rule-texts.js';
import type { Sheet, Weapon } from './sheet.js';
import { none } from './sheet-input.js';
import { D10LarpApproachInput } from './strength.js';
import { CalledShot } from './words.js';

@Input('An attack.')
export class D10LarpAttackInput extends D10LarpApproachInput {
  @Text('One of the weapons on the sheet.', optional) weapon?: string;
  @Whole("What a hit deals, before Brutal. By default, the weapon's damage, or none.", { optional: true, min: 0 })
  damage?: number;
  @Whole('What an exceptional success adds to it.', none) exceptionalDamage!: number;
  @Flag("Whether the damage is aggravated. By default, if the weapon's is.", optional) aggravated?: boolean;
  @Choice(CalledShot, 'A called shot, which does no damage unless the die is in the threat range.', optional)
  calledShot?: CalledShot;
  @Whole('How many steps away the target is, to stake or sever with a ranged weapon.', { optional: true, min: 0 })
  steps?: number;
}

export const Blow = shape('D10LarpBlow', 'What an attack does if it wins, as settled before the first roll.', {
  damage: whole('The damage of a hit, with Brutal.'),
  exceptionalDamage: whole('What an exceptional success adds to it.'),
  aggravated: flag('Whether the damage is aggravated.'),
  calledShot: CalledShot.optional(),
  canStake: flag('Whether the attacker and the weapon are fit to stake.'),
  canSever: flag('Whether they are fit to sever a limb.'),
});
export type Blow = z.infer<typeof Blow>;

const CLOSE_STEPS = 10;

export function weaponOf(sheet: Sheet, { weapon }: D10LarpAttackInput): Weapon | undefined {
  const carried = findNamed(sheet.weapons, weapon);
  if (weapon !== undefined && !carried) refuse('d10.damage', `${sheet.name} has no weapon named "${weapon}".`);
  return carried;
}

/** The condition on both staking and severing. They differ in the quality that can stand in for Brutal. */
function hasTheForce(sheet: Sheet, weapon: Weapon, standIn: 'IMPALING' | 'DEADLY', steps = Infinity): boolean {
  const { potence, celerity, form, extraActions } = sheet;
  if (!weapon.ranged && (potence >= 4 || form === 'CRINOS')) return true;
  if (!weapon.qualities.includes('BRUTAL') && !weapon.qualities.includes(standIn)) return false;
  return weapon.ranged
    ? steps <= CLOSE_STEPS && (celerity >= 2 || extraActions > 0)
    : potence >= 2 || form === 'GLABRO';
}

export function blowOf(sheet: Sheet, attack: D10LarpAttackInput): Blow {
  const { calledShot, steps, exceptionalDamage } = attack;
  const weapon = weaponOf(sheet, attack);
  if (calledShot && attack.attribute !== 'PHYSICAL') refuse('d10.called-shots', 'A called shot is a physical attack.');
  if (weapon?.ranged && steps === undefined && (calledShot === 'HEART' || calledShot === 'SEVER_LIMB'))
    refuse('d10.staking', 'To stake or sever with a ranged weapon, say how many steps away the target is.');
  return {
    damage: (attack.damage ?? weapon?.damage ?? 0) + (weapon?.qualities.includes('BRUTAL') ? 1 : 0),
    exceptionalDamage,
    aggravated: attack.aggravated ?? weapon?.aggravated ?? false,
    calledShot,
    canStake: weapon?.qualities.includes('STAKING') === true && hasTheForce(sheet, weapon, 'IMPALING', steps),
    canSever: weapon !== undefined && hasTheForce(sheet, weapon, 'DEADLY', steps),
  };
}
