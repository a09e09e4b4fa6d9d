import { hasSpentToday } from '../character/character.js';
import { healWithTime } from '../character/wounds.js';
import type { Outcome } from '../command.js';
import { expireEffects } from '../effects/lasting.js';
import { finishStudyIfDue } from '../spells/memorise.js';
import { dayOf } from './clock.js';

function restoreDailyUses(outcome: Outcome, recovering: readonly string[]): void {
  for (const character of recovering.map((id) => outcome.state.characters.get(id)).filter(hasSpentToday)) {
    const { id, spellsSpent: spells, skillPointsSpent: skillPoints, escapeSpent } = character;
    outcome.emit({
      type: 'DailyUsesChanged',
      rule: 'clock.dawn',
      character: id,
      spells,
      skillPoints,
      ...(escapeSpent && { escape: true }),
    });
  }
  for (const { id, usesSpent } of outcome.state.effects.values()) {
    if (usesSpent > 0) outcome.emit({ type: 'EnchantmentRecharged', rule: 'clock.dawn', effect: id });
  }
}

/** Moves the clock, with all that time brings to everyone. */
export function passTime(outcome: Outcome, minutes: number): void {
  const { clock, characters } = outcome.state;
  const now = clock + minutes;
  const dawns = dayOf(now) - dayOf(clock);
  const recovering = characters.inOrder(outcome.state.recovering);

  outcome.emit({ type: 'TimePassed', rule: 'clock.time', minutes });
  expireEffects(outcome);
  if (dawns > 0) {
    outcome.emit({ type: 'DawnBroke', rule: 'clock.dawn', dawns });
    restoreDailyUses(outcome, recovering);
  }
  for (const character of recovering) {
    const { strainEndsAt } = characters.get(character);
    if (strainEndsAt !== null && strainEndsAt <= now)
      outcome.emit({ type: 'StrainEnded', rule: 'sanity.strain', character });
    healWithTime(outcome, character);
    finishStudyIfDue(outcome, character);
  }
}
