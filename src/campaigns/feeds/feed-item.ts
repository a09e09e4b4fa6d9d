import type { SlotChange } from '../../engine/timeline/diff.js';
import { REWRITE_KINDS } from '../../engine/timeline/rewrite.js';
import type { Access } from '../access.js';
import { type EntryChange, Rewritten } from '../history/rewrites/rewritten.js';
import { type EntryView, viewEntry } from '../reading/entry-view.js';
import { looksTheSame } from '../reading/public-note.js';
import { MOMENT, Reading } from '../reading/reading.js';

export const FEED_KINDS = ['PLAY', ...REWRITE_KINDS, 'UNDO_REQUESTED'] as const;

export interface FeedItem {
  readonly revision: number;
  readonly kind: (typeof FEED_KINDS)[number];
  readonly entry: EntryView | null;
  readonly publicNote: string | null;
  readonly changedFrom: string | null;
  readonly changes: readonly Pick<EntryChange, 'entry' | 'change'>[];
  readonly hasMoreChanges: boolean;
  readonly [MOMENT]: Reading;
}

const MOST_CHANGES = 1000;

const isNews = ({ before, after }: EntryChange): boolean => !looksTheSame(before, after);

/** A rewrite can change rights too, as when it takes back the reveal of an NPC. A reader must still hear of it. */
async function changeSeen(rewritten: Rewritten, slot: SlotChange): Promise<EntryChange | undefined> {
  const today = await rewritten.describe(slot);
  if (rewritten.after.sight.isGm || isNews(today)) return today;
  const then = await rewritten.describe(slot, 'THEN');
  return isNews(then) ? then : undefined;
}

async function changesSeen(rewritten: Rewritten): Promise<FeedItem['changes']> {
  const changes = [];
  for (const slot of rewritten.slots) {
    const seen = await changeSeen(rewritten, slot);
    if (seen) changes.push({ entry: seen.entry, change: seen.change });
    if (changes.length > MOST_CHANGES) break;
  }
  return changes;
}

/** What a viewer is told of one revision, if anything. */
export async function feedItemAt(access: Access, revision: number): Promise<FeedItem | undefined> {
  const { record } = await access.campaign.records.get(revision);
  if (record.type !== 'Played' && record.type !== 'Rewritten' && record.type !== 'UndoRequested') return undefined;
  const reading = await Reading.of(access, { revision });
  const blank: FeedItem = {
    revision,
    kind: 'UNDO_REQUESTED',
    entry: null,
    publicNote: null,
    changedFrom: null,
    changes: [],
    hasMoreChanges: false,
    [MOMENT]: reading,
  };
  if (record.type === 'UndoRequested') return blank;
  if (record.type === 'Played') {
    const entry = viewEntry(record.entry, reading);
    return entry && { ...blank, kind: 'PLAY', entry };
  }
  const changes = await changesSeen(await Rewritten.at(reading));
  const { kind, publicNote = null } = record.rewrite;
  if (changes.length === 0 && publicNote === null) return undefined;
  const told = { changes: changes.slice(0, MOST_CHANGES), hasMoreChanges: changes.length > MOST_CHANGES };
  return { ...blank, kind, publicNote, changedFrom: changes[0]?.entry ?? null, ...told };
}
