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

/** What moved a number within the first so many entries. */
export interface Explanation {
  readonly length: number;
  readonly movements: List<Movement>;
}

export const UNEXPLAINED: Explanation = { length: 0, movements: List() };

export function explanationUpTo({ length, movements }: Explanation, end: number): Explanation {
  return {
    length: Math.min(length, end),
    movements: movements.setSize(bisect(movements, ({ position }) => position >= end)),
  };
}

/** The last checkpoint, or else the end, up to which a number follows from the same object as at the checkpoint `from`. */
function settledUntil<State>(
  { checkpoints }: Timeline<State>,
  from: number,
  isSettledIn: (state: State) => boolean,
): number {
  // The state that a fold leapt to can be made of objects from any time.
  if (checkpoints.unbroken !== checkpoints) return from;
  if (isSettledIn(checkpoints.state)) return checkpoints.length;
  const later = {
    size: Math.floor((checkpoints.length - from) / STRIDE),
    get: (index: number) => from + (index + 1) * STRIDE,
  };
  return from + STRIDE * bisect(later, (length) => !isSettledIn(checkpoints.backTo(length).state));
}

/**
 * Goes on with an explanation of one of a character's numbers, by watching the number while the timeline is folded. It
 * stops at the end, or soon after it has enough movements.
 */
export async function explain<State>(
  timeline: Timeline<State>,
  character: string,
  gauge: Gauge<State>,
  read: ReadEntries,
  soFar = UNEXPLAINED,
  enough = Infinity,
): Promise<Explanation> {
  const { game } = timeline;
  const origin = game.identify(timeline.state, character)?.origin;
  const start = (origin === undefined ? undefined : timeline.locate(origin)) ?? timeline.length;
  let [position, { movements }] = [Math.max(start, soFar.length), soFar];
  if (position >= timeline.length || movements.size >= enough) return { length: position, movements };

  let state: State = await timeline.stateAfter(position, read);
  let last = position > start ? gauge.read(state, character) : undefined;
  while (position < timeline.length && movements.size < enough) {
    const before = position > start ? gauge.followsFrom?.(state, character) : undefined;
    const end = Math.min(timeline.length, (Math.floor(position / STRIDE) + 1) * STRIDE);
    for await (const page of timeline.pages(read, position, end)) {
      for (const entry of page) {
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
    if (!before || gauge.followsFrom?.(state, character) !== before) continue;
    // The timeline's own states are compared, since this fold has made objects of its own.
    const basis = gauge.followsFrom(await timeline.stateAfter(position, read), character);
    position = settledUntil(
      timeline,
      position,
      (then) => basis !== undefined && gauge.followsFrom?.(then, character) === basis,
    );
    state = await timeline.stateAfter(position, read);
  }
  return { length: position, movements };
}
