import { hasSpentToday } from '../character/character.js';
import { healWithTime } from '../character/wounds.js';
import type { DicelessDraft } from '../command.js';
import { endAfflictions } from '../homebrew/afflictions.js';

export function restoreDailyUses(draft: DicelessDraft, id: string): void {
  const character = draft.state.characters.get(id);
  if (!hasSpentToday(character)) return;
  const { spellsSpent: spells, skillPointsSpent: skillPoints, escapeSpent } = character;
  draft.emit({
    type: 'DailyUsesChanged',
    rule: 'clock.dawn',
    character: id,
    spells,
    skillPoints,
    ...(escapeSpent && { escape: true }),
  });
}

/** Ends the strain and the conditions, and heals the wounds, whose time has come. */
export function recover(draft: DicelessDraft, character: string): void {
  const { strainEndsAt } = draft.state.characters.get(character);
  if (strainEndsAt !== null && strainEndsAt <= draft.state.clock)
    draft.emit({ type: 'StrainEnded', rule: 'sanity.strain', character });
  endAfflictions(draft, character, 'EXPIRED', ({ endsAt = Infinity }) => endsAt <= draft.state.clock);
  healWithTime(draft, character);
}
