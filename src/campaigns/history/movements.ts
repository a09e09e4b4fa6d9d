import type { List } from 'immutable';
import type { Gauge } from '../../engine/game-rules.js';
import { Sight } from '../../engine/secrets/sight.js';
import {
  explain,
  explainEarlier,
  type Explanation,
  explanationUpTo,
  type Movement,
  unexplainedAt,
  type Watched,
} from '../../engine/timeline/explain.js';
import { Memo } from '../log/memo.js';
import type { Reading } from '../reading/reading.js';

const BYTES_A_MOVEMENT = 70;

/** With the era whose timeline it explains. */
const memo = new Memo<Explanation & { readonly era: number }>('explanation');

/** The end of the story from which movements are wanted. */
export type End = 'FIRST' | 'LAST';

function keyOf({ game, state, sight, access }: Reading, character: string, { name }: Gauge<unknown>, end: End): string {
  const { origin, hiding } = game.identify(state, character) ?? {};
  // The time when it was hidden is shown with the sheet that it has, or was revealed with, today.
  const view = [sight.key, !sight.isGm && hiding && access.aggregate.revision];
  return JSON.stringify([character, origin, name, view, end]);
}

/** It has no value at a time of which the viewer may not know it, as while an NPC was hidden from them. */
function asSeen(reading: Reading, gauge: Gauge<unknown>): Gauge<unknown> {
  const { game, sight, access } = reading;
  if (sight.isGm) return gauge;
  const today = access.aggregate.history.timeline.state;
  const read: typeof gauge.read = (then, id) =>
    Sight.of(game, sight.viewer, today, then).sees(gauge.audience, id) ? gauge.read(reading.seen(then), id) : undefined;
  return { ...gauge, read };
}

async function latest(watched: Watched<unknown>, soFar: Explanation, enough: number): Promise<Explanation> {
  const { length } = watched.timeline;
  // To bring up to date what was found long ago can cost far more than to look again.
  const isRecent = length - soFar.to <= soFar.to - soFar.from;
  return explainEarlier(watched, isRecent ? await explain(watched, soFar) : unexplainedAt(length), enough);
}

/** The first or last things that moved a character's number, as a viewer sees it: all of them, or at least enough. */
export async function movementsOf(
  reading: Reading,
  character: string,
  gauge: Gauge<unknown>,
  end: End,
  enough: number,
): Promise<List<Movement>> {
  const { timeline, read, revision, unwritten, access } = reading;
  const { campaign, aggregate } = access;
  const { history } = aggregate;
  const [key, era] = [keyOf(reading, character, gauge, end), history.eraOf(revision)];
  const known = unwritten ? undefined : await memo.get(campaign, key);
  const soFar = known
    ? explanationUpTo(known, Math.min(timeline.length, history.sharedBy(known.era, era)))
    : unexplainedAt(0);

  const watched = { timeline, character, gauge: asSeen(reading, gauge), read };
  const found = await (end === 'FIRST' ? explain : latest)(watched, soFar, enough);
  const { from, to, movements } = found;
  const isNews = to > soFar.to || from < soFar.from;
  const isLatest = !known || era > known.era || (era === known.era && to >= known.to);
  if (!unwritten && isNews && isLatest) {
    const value = { ...found, era };
    // What was passed over cost nothing, so only what was found counts as work.
    const entries = gauge.followsFrom ? movements.size - soFar.movements.size : to - from - (soFar.to - soFar.from);
    memo.set(campaign, key, value, movements.size * BYTES_A_MOVEMENT, { value, entries: Math.max(0, entries) });
  }
  return movements;
}
