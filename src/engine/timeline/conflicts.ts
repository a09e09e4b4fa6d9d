import { isSameWhenStored, type Resolution } from './entry.js';
import type { Conflict } from './rewrite.js';

export function hasNewRepair(before: Resolution | undefined, after: Resolution): boolean {
  if (!after.repairs) return false;
  const repairsOf = (resolution: Resolution | undefined): string[] =>
    (resolution?.repairs ?? []).map(({ command }) => JSON.stringify(command));
  const unmatched = repairsOf(before);
  return repairsOf(after).some((repair) => {
    const index = unmatched.indexOf(repair);
    if (index >= 0) unmatched.splice(index, 1);
    return index < 0;
  });
}

/** What is left out is told with names, which can change while it stays the same. */
const isTrimmedAnew = (before: Resolution | undefined, { trimmed }: Resolution): boolean =>
  trimmed !== undefined &&
  !isSameWhenStored(before?.trimmed?.command, trimmed.command) &&
  !isSameWhenStored(before?.trimmed?.leftOut, trimmed.leftOut);

/** The conflict in an entry's change of outcome, if there is one. A void entry that is edited is meant to come back. */
export function conflictIn(
  before: Resolution | undefined,
  after: Resolution,
  isEdited: boolean,
): Conflict['kind'] | undefined {
  if (after.void) return before?.void ? undefined : 'VOIDED';
  if (isTrimmedAnew(before, after)) return 'TRIMMED';
  if (!isEdited && (before?.void ?? (before?.trimmed && !after.trimmed))) return 'BROUGHT_BACK';
  return hasNewRepair(before, after) ? 'REPAIRED' : undefined;
}
