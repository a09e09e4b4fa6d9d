import type { Outcome } from '../command.js';
import { expireEffects } from '../effects/lasting.js';
import { finishStudyIfDue } from '../spells/memorise.js';
import { dayOf } from './clock.js';
import { recover, restoreDailyUses } from './recovery.js';

function rechargeEnchantments(outcome: Outcome): void {
  for (const { id, usesSpent } of outcome.state.effects.values()) {
    if (usesSpent > 0) outcome.emit({ type: 'EnchantmentRecharged', rule: 'clock.dawn', effect: id });
  }
}

/** Moves the clock, with all that time brings to everyone. */
export function passTime(outcome: Outcome, minutes: number): void {
  const { clock, characters } = outcome.state;
  const dawns = dayOf(clock + minutes) - dayOf(clock);
  const recovering = characters.inOrder(outcome.state.recovering);

  outcome.emit({ type: 'TimePassed', rule: 'clock.time', minutes });
  expireEffects(outcome);
  if (dawns > 0) {
    outcome.emit({ type: 'DawnBroke', rule: 'clock.dawn', dawns });
    for (const character of recovering) restoreDailyUses(outcome, character);
    rechargeEnchantments(outcome);
  }
  for (const character of recovering) {
    recover(outcome, character);
    finishStudyIfDue(outcome, character);
  }
}
