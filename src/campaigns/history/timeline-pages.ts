import { noSuch } from '../../engine/commands/refusal.js';
import type { Page, PageRequest } from '../../engine/queries/page.js';
import type { Entry } from '../../engine/timeline/entry.js';
import { charactersOf, concernsFight, type EntryView, viewEntry } from '../reading/entry-view.js';
import { paginate } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';
import { boundsOfScene } from './scenes.js';

/** A part of the timeline. */
export interface Stretch {
  readonly fight?: string;
  readonly character?: string;
  readonly scene?: string;
  /** The first and the last entry. */
  readonly from?: string;
  readonly to?: string;
}

async function positionNamed(reading: Reading, id: string): Promise<number> {
  const position = reading.timeline.positionOf(id);
  if (position === undefined || !(await reading.entry(id))) throw noSuch('entry', id);
  return position;
}

/** The positions between which a stretch lies. */
async function boundsOf(
  reading: Reading,
  { fight, character, scene, from, to }: Stretch,
): Promise<[from: number, to: number]> {
  const { game, state, timeline } = reading;
  if (character !== undefined && !reading.character(character)) throw noSuch('character', character);
  const origin = fight === undefined ? undefined : game.fights?.find(state, fight)?.origin;
  if (fight !== undefined && origin === undefined) throw noSuch('fight', fight);
  const [opens, closes] = scene === undefined ? [0, timeline.length] : boundsOfScene(reading, scene);
  const start = Math.max(
    opens,
    from === undefined ? 0 : await positionNamed(reading, from),
    origin === undefined ? 0 : (timeline.locate(origin) ?? 0),
  );
  return [start, to === undefined ? closes : Math.min(closes, (await positionNamed(reading, to)) + 1)];
}

/** The view of an entry, if the viewer sees it and it belongs to the stretch's fight and character. */
export function viewWithin(reading: Reading, entry: Entry, { fight, character }: Stretch): EntryView | undefined {
  if (fight !== undefined && !concernsFight(entry, fight)) return undefined;
  const view = viewEntry(entry, reading);
  return view && (character === undefined || charactersOf(view, reading.game).includes(character)) ? view : undefined;
}

export async function timelinePage(reading: Reading, request: PageRequest & Stretch): Promise<Page<EntryView>> {
  const { timeline, read } = reading;
  const [start, end] = await boundsOf(reading, request);
  return paginate(request, reading.revision, end, async function* (from, to, backwards) {
    for await (const [entry, position] of timeline[backwards ? 'backwards' : 'forwards'](
      read,
      Math.max(from, start),
      to,
    )) {
      const view = viewWithin(reading, entry, request);
      if (view) yield [await reading.noted(view), position] as const;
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
