import type { Resolution } from './entry.js';
import type { Conflict } from './rewrite.js';

function hasNewRepair(before: Resolution | undefined, after: Resolution): boolean {
  const repairsOf = (resolution: Resolution | undefined): string[] =>
    (resolution?.repairs ?? []).map(({ command }) => JSON.stringify(command));
  const unmatched = repairsOf(before);
  return repairsOf(after).some((repair) => {
    const index = unmatched.indexOf(repair);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

/** The conflict in an entry's change of outcome, if there is one. A void entry that is edited is meant to come back. */
export function conflictIn(
  before: Resolution | undefined,
  after: Resolution,
  isEdited: boolean,
): Conflict['kind'] | undefined {
  if (after.void) return before?.void ? undefined : 'VOIDED';
  if (before?.void && !isEdited) return 'BROUGHT_BACK';
  return hasNewRepair(before, after) ? 'REPAIRED' : undefined;
}
