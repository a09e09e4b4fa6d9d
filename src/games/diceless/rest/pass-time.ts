import type { DicelessDraft } from '../command.js';
import { expireEffects } from '../effects/lasting.js';
import { finishStudyIfDue } from '../spells/memorise-spell.js';
import { dayOf } from './clock.js';
import { recover, restoreDailyUses } from './recovery.js';
import { finishRestIfDue } from './resting.js';

function rechargeEnchantments(draft: DicelessDraft): void {
  for (const { id, usesSpent } of draft.state.effects.values()) {
    if (usesSpent > 0) draft.emit({ type: 'EnchantmentRecharged', rule: 'clock.dawn', effect: id });
  }
}

/** Moves the clock, with all that time brings to everyone. */
export function passTime(draft: DicelessDraft, minutes: number): void {
  const { clock, characters } = draft.state;
  const dawns = dayOf(clock + minutes) - dayOf(clock);
  const recovering = characters.inOrder(draft.state.recovering);

  draft.emit({ type: 'TimePassed', rule: 'clock.time', minutes });
  expireEffects(draft);
  if (dawns > 0) {
    draft.emit({ type: 'DawnBroke', rule: 'clock.dawn', dawns });
    for (const character of recovering) restoreDailyUses(draft, character);
    rechargeEnchantments(draft);
  }
  for (const character of recovering) {
    recover(draft, character);
    finishStudyIfDue(draft, character);
    finishRestIfDue(draft, character);
  }
}
