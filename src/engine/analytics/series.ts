import { List, Map } from 'immutable';
import type { z } from 'zod';
import { distinct } from '../lists.js';
import { decimal, entryRef, shape, text, whole } from '../shapes.js';
import type { SeenEntry, SeenEvent, Statistic } from './seen-entry.js';

export const Point = shape('SeriesPoint', "A character's number at one moment. It holds until the next point.", {
  step: whole("The entry's place on the timeline, counted from 1. An entry can move a number more than once."),
  entry: entryRef('The entry.'),
  time: text('Its real time, in ISO 8601.'),
  minute: decimal('The game time, in minutes since dawn of day 1. Null in a game with no clock.').nullable(),
  value: decimal('The number.'),
});
export type Point = z.infer<typeof Point>;

/** The points of each character's gauges. */
export interface Lines {
  readonly byCharacter: Map<string, Map<string, List<Point>>>;
  readonly points: number;
}

const BYTES_A_POINT = 130;

/** An event about a whole fight, such as its end, can move a number on each of its fighters. */
function movedBy<State>({ game }: SeenEntry<State>, { event, after }: SeenEvent<State>): readonly string[] {
  if (event.character === undefined && event.fight !== undefined)
    return game.fights?.find(after, event.fight)?.fighters ?? [];
  return distinct(game.events.charactersIn(event));
}

function plot<State>(lines: Lines, seenEntry: SeenEntry<State>, seenEvent: SeenEvent<State>, character: string): Lines {
  const { game, sight, step, entry } = seenEntry;
  const known = lines.byCharacter.get(character, Map<string, List<Point>>());
  let [gauges, points] = [known, lines.points];
  for (const gauge of game.gauges) {
    if (!sight.sees(gauge.audience, character)) continue;
    // The value before is new only where the line begins, or after a stretch that the filter left out.
    for (const value of [gauge.read(seenEvent.before, character), gauge.read(seenEvent.after, character)]) {
      const line = gauges.get(gauge.name) ?? List<Point>();
      if (value === undefined || value === line.last()?.value) continue;
      gauges = gauges.set(
        gauge.name,
        line.push({ step, entry: entry.id, time: entry.time, minute: seenEvent.minute, value }),
      );
      points++;
    }
  }
  return gauges === known ? lines : { byCharacter: lines.byCharacter.set(character, gauges), points };
}

/** A point for each event that moves a gauge, so that a low which the same entry makes good is not lost. */
export const seriesStatistic: Statistic<unknown, Lines> = {
  name: 'series',
  start: { byCharacter: Map(), points: 0 },
  add: (lines, seenEntry) =>
    seenEntry.counted.reduce(
      (next, seenEvent) =>
        movedBy(seenEntry, seenEvent)
          .filter((character) => seenEntry.scope.includes(character))
          .reduce((plotted, character) => plot(plotted, seenEntry, seenEvent, character), next),
      lines,
    ),
  weigh: ({ points }) => points * BYTES_A_POINT,
};

export const FEWEST_POINTS = 4;

/** Keeps the first and last points, and the lowest and highest in each of some equal stretches of the axis. */
export function thin(points: readonly Point[], most: number, along: (point: Point) => number): readonly Point[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length <= most) return points;
  const stretches = Math.floor((most - 2) / 2);
  const width = (along(last) - along(first)) / stretches || 1;
  const extremes: { low: Point; high: Point }[] = [];
  for (const point of points) {
    const stretch = Math.min(stretches - 1, Math.max(0, Math.floor((along(point) - along(first)) / width)));
    const found = (extremes[stretch] ??= { low: point, high: point });
    if (point.value < found.low.value) found.low = point;
    if (point.value > found.high.value) found.high = point;
  }
  const kept = new Set([first, last, ...extremes.flatMap(({ low, high }) => [low, high])]);
  return points.filter((point) => kept.has(point));
}
