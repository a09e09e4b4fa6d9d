import type { RetconNote } from './history.js';

/**
 * For each retcon that no longer counts, the one that took it back: a revert of it, or a restore of a revision before
 * it. What is itself taken back takes nothing back.
 */
export function revertedAmong(notes: Iterable<RetconNote>): Map<string, string> {
  const reverted = new Map<string, string>();
  let restore: RetconNote | undefined;
  for (const note of [...notes].reverse()) {
    const { id, revision, reverts, restores } = note;
    if (restore && revision > (restore.restores ?? 0) && !reverted.has(id)) reverted.set(id, restore.id);
    if (reverted.has(id)) continue;
    if (reverts !== undefined) reverted.set(reverts, id);
    if (restores !== undefined) restore = note;
  }
  return reverted;
}
