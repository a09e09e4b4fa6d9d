import { OrderedMap } from 'immutable';
import { eventsOnTopic, type Statistic } from './seen-entry.js';

/** A stretch of the timeline, with both of its ends. */
export interface Extent {
  readonly firstStep: number;
  readonly lastStep: number;
}

export interface Span extends Extent {
  /** The entry at its first step. */
  readonly entry: string;
  readonly fight: string | null;
  readonly gameNight: string | null;
}

export interface Spans {
  readonly extent: Extent | undefined;
  /** By the entry that started each, since as first played two fights can have one id. */
  readonly fights: OrderedMap<string, Span>;
  readonly gameNights: OrderedMap<string, Span>;
}

const BYTES_A_SPAN = 250;

function stretched(spans: OrderedMap<string, Span>, key: string | null | undefined, here: Span): typeof spans {
  if (key === null || key === undefined) return spans;
  const known = spans.get(key);
  if (known?.lastStep === here.lastStep) return spans;
  return spans.set(key, known ? { ...known, lastStep: here.lastStep } : here);
}

export const spanStatistic: Statistic<unknown, Spans> = {
  name: 'span',
  start: { extent: undefined, fights: OrderedMap(), gameNights: OrderedMap() },
  add(spans, seenEntry) {
    const { game, step, entry } = seenEntry;
    return eventsOnTopic(seenEntry).reduce(({ extent, fights, gameNights }, { fight, gameNight, after }) => {
      const here = { firstStep: step, lastStep: step, entry: entry.id, fight, gameNight };
      return {
        extent: { firstStep: extent?.firstStep ?? step, lastStep: step },
        fights: stretched(fights, fight && game.fights?.find(after, fight)?.origin, here),
        gameNights: stretched(gameNights, gameNight, { ...here, fight: null }),
      };
    }, spans);
  },
  weigh: ({ fights, gameNights }) => (fights.size + gameNights.size) * BYTES_A_SPAN,
};
