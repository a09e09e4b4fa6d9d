import { List } from 'immutable';
import type { Gauge } from '../game-rules.js';
import { bisect } from './bisect.js';
import { STRIDE } from './checkpoints.js';
import { allEventsOf, stampFor } from './entry.js';
import type { ReadEntries, Timeline } from './timeline.js';

/** One event that moved a number. */
export interface Movement {
  /** Of its entry. */
  readonly position: number;
  /** Its index among all the events of that entry. */
  readonly event: number;
  readonly change: number;
  readonly value: number;
}

/** What moved a number in the entries from one position up to, but not including, another. */
export interface Explanation {
  readonly from: number;
  readonly to: number;
  readonly movements: List<Movement>;
}

export const unexplainedAt = (position: number): Explanation => ({ from: position, to: position, movements: List() });

export function explanationUpTo({ from, to, movements }: Explanation, end: number): Explanation {
  return {
    from: Math.min(from, end),
    to: Math.min(to, end),
    movements: movements.setSize(bisect(movements, ({ position }) => position >= end)),
  };
}

/** One of a character's numbers on a timeline. */
export interface Watched<State> {
  readonly timeline: Timeline<State>;
  readonly character: string;
  readonly gauge: Gauge<State>;
  readonly read: ReadEntries;
}

/** The last checkpoint, or else the end, up to which the number follows from the same object as at the checkpoint `from`. */
function settledUntil<State>({ timeline: { checkpoints }, character, gauge }: Watched<State>, from: number): number {
  const basisAt = (length: number): unknown => gauge.followsFrom?.(checkpoints.backTo(length).state, character);
  const basis = basisAt(from);
  // The state that a fold leapt to can be made of objects from any time.
  if (basis === undefined || checkpoints.unbroken !== checkpoints) return from;
  if (basisAt(checkpoints.length) === basis) return checkpoints.length;
  const later = {
    size: Math.floor((checkpoints.length - from) / STRIDE),
    get: (index: number) => from + (index + 1) * STRIDE,
  };
  return from + STRIDE * bisect(later, (length) => basisAt(length) !== basis);
}

/**
 * Goes on with an explanation, by watching the number while the timeline is folded. It stops at the end, or soon after
 * it has enough movements.
 */
export async function explain<State>(
  watched: Watched<State>,
  soFar = unexplainedAt(0),
  enough = Infinity,
  end = watched.timeline.length,
): Promise<Explanation> {
  const { timeline, character, gauge, read } = watched;
  const { game } = timeline;
  const origin = game.identify(timeline.state, character)?.origin;
  const birth = (origin === undefined ? undefined : timeline.locate(origin)) ?? timeline.length;
  let [position, { movements }] = [Math.max(birth, soFar.to), soFar];
  let state: State | undefined;
  while (position < end && movements.size < enough) {
    const settled = position > birth && position % STRIDE === 0 ? settledUntil(watched, position) : position;
    if (settled > position) {
      [position, state] = [settled, undefined];
      continue;
    }
    state ??= await timeline.stateAfter(position, read);
    let last = position > birth ? gauge.read(state, character) : undefined;
    const checkpoint = (Math.floor(position / STRIDE) + 1) * STRIDE;
    for await (const [entry] of timeline.forwards(read, position, Math.min(end, checkpoint))) {
      for (const [index, event] of allEventsOf(entry).entries()) {
        state = game.events.evolve(state, event, stampFor(entry));
        const value = gauge.read(state, character);
        if (value !== undefined && value !== last)
          movements = movements.push({ position, event: index, change: value - (last ?? 0), value });
        last = value;
      }
      position++;
    }
  }
  return { from: soFar.from, to: Math.min(position, end), movements };
}

/** Takes an explanation back into the past, in stretches that double, until it has enough movements or all of them. */
export async function explainEarlier<State>(
  watched: Watched<State>,
  soFar: Explanation,
  enough: number,
): Promise<Explanation> {
  const { checkpoints } = watched.timeline;
  let { from, movements } = soFar;
  // Where a fold leapt there is no checkpoint to begin a stretch at.
  const shortest = checkpoints.unbroken === checkpoints ? STRIDE : Infinity;
  for (let span = shortest; from > 0 && movements.size < enough; span *= 2) {
    const start = Math.max(0, Math.ceil(from / STRIDE) * STRIDE - span);
    const earlier = await explain(watched, unexplainedAt(start), Infinity, from);
    [from, movements] = [start, earlier.movements.concat(movements)];
  }
  return { from, to: soFar.to, movements };
}
