import { Room } from '../../engine/queries/size.js';
import type { SlotChange } from '../../engine/timeline/diff.js';
import { type EntryChange, Rewritten } from '../history/rewrites/rewritten.js';
import { seek } from '../history/timeline-pages.js';
import type { EntryView } from '../reading/entry-view.js';
import { looksTheSame } from '../reading/public-note.js';
import type { Reading } from '../reading/reading.js';

const MOST_CHANGES = 1000;

export interface ChangedEntry extends Pick<EntryChange, 'entry' | 'change'> {
  readonly after?: EntryView | null;
  readonly follows?: string | null;
}

const isNews = ({ before, after }: EntryChange): boolean => !looksTheSame(before, after);

/** A rewrite can change rights too, as when it takes back the reveal of an NPC. A reader must still hear of it. */
async function changeSeen(rewritten: Rewritten, slot: SlotChange): Promise<EntryChange | undefined> {
  const today = await rewritten.describe(slot);
  if (rewritten.after.sight.isGm || isNews(today)) return today;
  const then = await rewritten.describe(slot, 'THEN');
  return isNews(then) ? then : undefined;
}

/** Read afresh, since a change may have been noticed by rights that the viewer no longer has. */
async function wholeEntry(reading: Reading, id: string): Promise<Pick<ChangedEntry, 'after' | 'follows'>> {
  const after = (await reading.entry(id)) ?? null;
  const previous = after && (await seek(reading, reading.timeline.positionOf(id))).entry;
  return { after, follows: previous?.id ?? null };
}

/** The entries that the rewrite at a reading's revision changed for its viewer. */
export async function changedEntries(
  reading: Reading,
  areWhole: boolean,
): Promise<{ changes: ChangedEntry[]; hasMoreChanges: boolean }> {
  const rewritten = await Rewritten.at(reading, 'ENDS');
  const room = new Room(areWhole ? reading.access.campaign.host.limits.get('pageBytes') : Infinity);
  const changes: ChangedEntry[] = [];
  for (const slot of rewritten.slots) {
    const seen = await changeSeen(rewritten, slot);
    if (!seen) continue;
    const { entry, change } = seen;
    const told = { entry, change, ...(areWhole && (await wholeEntry(reading, entry))) };
    if (changes.length === MOST_CHANGES || !room.takes(told)) return { changes, hasMoreChanges: true };
    changes.push(told);
  }
  return { changes, hasMoreChanges: false };
}
