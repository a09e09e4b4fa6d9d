import type { GameEvent } from '../event-book.js';
import type { Gauge } from '../game-rules.js';
import { allEventsOf, stampFor } from './entry.js';
import type { ReadEntries, Timeline } from './timeline.js';

/** One event that moved a number. */
export interface Movement {
  readonly entry: string;
  readonly event: GameEvent;
  readonly change: number;
  readonly value: number;
}

/** Every event that moved one of a character's numbers, found by watching the number while the timeline is folded. */
export async function explain<State>(
  timeline: Timeline<State>,
  character: string,
  gauge: Gauge<State>,
  read: ReadEntries,
): Promise<Movement[]> {
  const { game } = timeline;
  const origin = game.identify(timeline.state, character)?.origin;
  const start = (origin === undefined ? undefined : timeline.locate(origin)) ?? timeline.length;
  const movements: Movement[] = [];
  let state: State = await timeline.stateAfter(start, read);
  let last: number | undefined;
  for await (const page of timeline.pages(read, start)) {
    for (const entry of page) {
      for (const event of allEventsOf(entry)) {
        state = game.events.evolve(state, event, stampFor(entry));
        const value = gauge.read(state, character);
        if (value !== undefined && value !== last)
          movements.push({ entry: entry.id, event, change: value - (last ?? 0), value });
        last = value;
      }
    }
  }
  return movements;
}
