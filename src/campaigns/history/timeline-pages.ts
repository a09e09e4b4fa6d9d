import { notFound } from '../../engine/errors.js';
import type { Page, PageRequest } from '../../engine/queries/page.js';
import type { Entry } from '../../engine/timeline/entry.js';
import { charactersOf, concernsFight, type EntryView, viewEntry } from '../reading/entry-view.js';
import { paginate, SO_FAR } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';
import { boundsOfScene } from './scenes.js';
import { Effort } from './search/effort.js';
import { duringNight, type EntryFilter, testsOf } from './search/entry-filter.js';

/** A part of the timeline. */
export interface Stretch {
  readonly fight?: string;
  readonly character?: string;
  readonly scene?: string;
  /** The first and the last entry. */
  readonly from?: string;
  readonly to?: string;
}

async function positionNamed(reading: Reading, id: string, field: string): Promise<number> {
  const position = reading.timeline.positionOf(id);
  if (position === undefined || !(await reading.entry(id))) throw notFound('entry', id, field);
  return position;
}

/** The positions between which a stretch lies. */
async function boundsOf(
  reading: Reading,
  { fight, character, scene, from, to }: Stretch,
): Promise<[from: number, to: number]> {
  const { game, state, timeline } = reading;
  if (character !== undefined && !reading.character(character)) throw notFound('character', character, 'character');
  const origin = fight === undefined ? undefined : game.fights?.find(state, fight)?.origin;
  if (fight !== undefined && origin === undefined) throw notFound('fight', fight, 'fight');
  const [opens, closes] = scene === undefined ? [0, timeline.length] : boundsOfScene(reading, scene);
  const start = Math.max(
    opens,
    from === undefined ? 0 : await positionNamed(reading, from, 'from'),
    origin === undefined ? 0 : (timeline.locate(origin) ?? 0),
  );
  return [start, to === undefined ? closes : Math.min(closes, (await positionNamed(reading, to, 'to')) + 1)];
}

/** The view of an entry, if the viewer sees it and it belongs to the stretch's fight and character. */
export function viewWithin(reading: Reading, entry: Entry, { fight, character }: Stretch): EntryView | undefined {
  if (fight !== undefined && !concernsFight(entry, fight)) return undefined;
  const view = viewEntry(entry, reading);
  return view && (character === undefined || charactersOf(view, reading.game).includes(character)) ? view : undefined;
}

export async function timelinePage(
  reading: Reading,
  request: PageRequest & Stretch & EntryFilter,
): Promise<Page<EntryView>> {
  const { timeline, read, access } = reading;
  const [start, end] = duringNight(reading, await boundsOf(reading, request), request.gameNight);
  const tests = testsOf(reading, request);
  // Only a search is cut short: a client of the first release may take an empty page for the end.
  const isSearch = tests.length > 0 || request.gameNight !== undefined;
  const effort = isSearch ? new Effort(access.campaign.host.limits) : undefined;
  // A search counts each place that it passes, and where a page ends must not depend on what is hidden.
  const places = isSearch ? undefined : reading.placesOf(request);
  return paginate<EntryView>(request, reading.revision, end, async function* (after, to, backwards) {
    const from = Math.max(after, start);
    for await (const [entry, position] of timeline.walk(read, [from, to], backwards, places)) {
      const within = viewWithin(reading, entry, request);
      const view = within && (await reading.noted(within));
      if (view && tests.every((passes) => passes(view))) yield [view, position];
      if (effort?.isSpentBy(view) && position !== (backwards ? from : to - 1)) yield [SO_FAR, position];
    }
  });
}

/** The last entry that the viewer sees among the first so many, with its place from 1. */
export async function seek(
  reading: Reading,
  within = Infinity,
): Promise<{ position: number; entry: EntryView | null }> {
  const { timeline, read } = reading;
  for await (const [entry, position] of timeline.backwards(read, 0, Math.min(within, timeline.length))) {
    const view = viewEntry(entry, reading);
    if (view) return { position: position + 1, entry: await reading.noted(view) };
  }
  return { position: 0, entry: null };
}
