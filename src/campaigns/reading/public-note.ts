import { deepEqual } from 'fast-equals';
import { present } from '../../engine/lists.js';
import { Standing } from '../../engine/timeline/standing.js';
import type { ReadEntries, Timeline } from '../../engine/timeline/timeline.js';
import { type EntryView, type Lens, viewEntry } from './entry-view.js';

/** That a retcon touched an entry is no news to someone who sees no difference in it. */
export const looksTheSame = (a: EntryView | null | undefined, b: EntryView | null | undefined): boolean =>
  deepEqual(a && { ...a, retcon: null, publicNote: null }, b && { ...b, retcon: null, publicNote: null });

/**
 * Gives an entry the public note of the latest retcon that changed it and still stands. One that it changed only in
 * what the viewer can't see has none, since the note would tell of a secret.
 */
export async function withPublicNote(
  view: EntryView,
  timeline: Timeline,
  reading: Lens & { readonly revision: number; readonly read: ReadEntries },
): Promise<EntryView> {
  const { history } = reading.access.aggregate;
  const changes = Standing.at(history, reading.revision).notedChanges(history, timeline, view.id);
  for (const { note, before, after } of changes) {
    const [is, was] = await reading.read(present(after, before));
    const isSeen =
      reading.sight.isGm ||
      view.retcon === note.id ||
      !looksTheSame(was && viewEntry(was, reading), is && viewEntry(is, reading));
    if (isSeen) return { ...view, publicNote: note.publicNote ?? null };
  }
  return view;
}
