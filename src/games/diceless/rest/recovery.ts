import { hasSpentToday } from '../character/character.js';
import { healWithTime } from '../character/wounds.js';
import type { Outcome } from '../command.js';

export function restoreDailyUses(outcome: Outcome, id: string): void {
  const character = outcome.state.characters.get(id);
  if (!hasSpentToday(character)) return;
  const { spellsSpent: spells, skillPointsSpent: skillPoints, escapeSpent } = character;
  outcome.emit({
    type: 'DailyUsesChanged',
    rule: 'clock.dawn',
    character: id,
    spells,
    skillPoints,
    ...(escapeSpent && { escape: true }),
  });
}

/** Ends the strain and heals the wounds whose time has come. */
export function recover(outcome: Outcome, character: string): void {
  const { strainEndsAt } = outcome.state.characters.get(character);
  if (strainEndsAt !== null && strainEndsAt <= outcome.state.clock)
    outcome.emit({ type: 'StrainEnded', rule: 'sanity.strain', character });
  healWithTime(outcome, character);
}
