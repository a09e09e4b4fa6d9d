import type { List } from 'immutable';
import type { Gauge } from '../../engine/game-rules.js';
import {
  explain,
  type Explanation,
  explanationUpTo,
  type Movement,
  UNEXPLAINED,
} from '../../engine/timeline/explain.js';
import { Memo } from '../log/memo.js';
import type { Reading } from '../reading/reading.js';

const BYTES_A_MOVEMENT = 70;

/** With the era whose timeline it explains. */
const memo = new Memo<Explanation & { readonly era: number }>('explanation');

function keyOf({ game, state, sight, access }: Reading, character: string, { name }: Gauge<unknown>): string {
  const { origin, hiding } = game.identify(state, character) ?? {};
  // The time when it was hidden is shown with the sheet that it has, or was revealed with, today.
  const view = [sight.key, !sight.isGm && hiding && access.aggregate.revision];
  return JSON.stringify([character, origin, name, view]);
}

/** What moved a character's number, as a viewer sees it: all of it, or at least enough. Nothing is folded twice. */
export async function movementsOf(
  reading: Reading,
  character: string,
  gauge: Gauge<unknown>,
  enough: number,
): Promise<List<Movement>> {
  const { timeline, read, revision, unwritten, access } = reading;
  const { campaign, aggregate } = access;
  const { history } = aggregate;
  const [key, era] = [keyOf(reading, character, gauge), history.eraOf(revision)];
  const known = unwritten ? undefined : await memo.get(campaign, key);
  const soFar = known
    ? explanationUpTo(known, Math.min(timeline.length, history.sharedBy(known.era, era)))
    : UNEXPLAINED;

  const asSeen: Gauge<unknown> = { ...gauge, read: (state, id) => gauge.read(reading.seen(state), id) };
  const { length, movements } = await explain(timeline, character, asSeen, read, soFar, enough);
  if (!unwritten && length > soFar.length && era >= (known?.era ?? 0)) {
    const value = { length, movements, era };
    // What was passed over cost nothing, so only what was found counts as work.
    const entries = movements.size - soFar.movements.size;
    memo.set(campaign, key, value, movements.size * BYTES_A_MOVEMENT, {
      value,
      entries: gauge.followsFrom ? entries : length - soFar.length,
    });
  }
  return movements;
}
