import type { List } from 'immutable';
import { noSuch } from '../../engine/commands/refusal.js';
import { forbid } from '../../engine/commands/rights.js';
import { invalid } from '../../engine/errors.js';
import type { GameEvent } from '../../engine/event-book.js';
import { picked } from '../../engine/lists.js';
import { LARGEST_PAGE, type Page, type PageRequest } from '../../engine/queries/page.js';
import { allEventsOf, type Entry } from '../../engine/timeline/entry.js';
import type { Movement } from '../../engine/timeline/explain.js';
import { sightOfEntry } from '../../engine/timeline/sight-of-entry.js';
import { paginate } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';
import { type End, movementsOf } from './movements.js';

export interface Cause {
  readonly entry: string | null;
  readonly event: GameEvent | null;
  readonly rule: string | null;
  readonly text: string;
  readonly change: number;
  readonly value: number;
}

export interface ExplanationRequest extends PageRequest {
  readonly character: string;
  readonly number: string;
}

const READ_AT_ONCE = 16;

/**
 * How many movements there are is known only once all of history has been gone through. So paging that begins at the
 * last one counts down from this position, which is the largest that a cursor holds.
 */
const PAST_THE_LAST = 999_999_999;
const endOf = (position: number): End => (position > PAST_THE_LAST / 2 ? 'LAST' : 'FIRST');

type Placed = readonly [movement: Movement, position: number];

/** Up to so many movements between two positions, in the order in which a page takes them. */
async function placed(
  find: (end: End, enough: number) => Promise<List<Movement>>,
  [from, to]: readonly [from: number, to: number],
  count: number,
  backwards: boolean,
): Promise<Placed[]> {
  const end = endOf(backwards ? to : from);
  const [lowest, highest] = backwards ? [to - count, to] : [from, from + count];
  const cursors = [from, to].filter((position) => position > 0 && position < PAST_THE_LAST);
  const needsAll = cursors.some((position) => endOf(position) !== end);
  const movements = await find(end, needsAll ? Infinity : end === 'FIRST' ? highest : PAST_THE_LAST - lowest);

  const offset = (countedFrom: End): number => (countedFrom === 'LAST' ? PAST_THE_LAST - movements.size : 0);
  const indexOf = (position: number): number => Math.max(0, position - offset(endOf(position)));
  const between = movements.slice(indexOf(from), indexOf(to));
  const skipped = backwards ? Math.max(0, between.size - count) : 0;
  const taken = between
    .slice(skipped, skipped + count)
    .toArray()
    .map((movement, index): Placed => [movement, offset(end) + indexOf(from) + skipped + index]);
  return backwards ? taken.reverse() : taken;
}

function causeOf({ game, sight }: Reading, entry: Entry, { event: index, change, value }: Movement): Cause {
  const event = allEventsOf(entry)[index];
  const seen = event && game.events.show(event, sightOfEntry(sight, entry.id));
  const text = seen ? game.events.narrate([seen], (id) => sight.nameOf(id)) : '';
  return { entry: seen ? entry.id : null, event: seen ?? null, rule: seen?.rule ?? null, text, change, value };
}

/** Why a character's number is what it is. */
export async function explanation(
  reading: Reading,
  request: ExplanationRequest,
): Promise<Page<Cause> & { value: number }> {
  const { game, sight, timeline, read, revision } = reading;
  const { character, number } = request;
  if (!reading.character(character)) throw noSuch('character', character);
  const gauge = game.gauges.find(({ name }) => name === number);
  if (!gauge) throw invalid(`\`number\` must be one of: ${game.gauges.map(({ name }) => name).join(', ')}.`, 'number');
  if (!sight.sees(gauge.audience, character)) forbid(`${sight.nameOf(character)}'s ${number} is not yours to see.`);

  const find = (end: End, enough: number): Promise<List<Movement>> =>
    movementsOf(reading, character, gauge, end, enough);
  const page = await paginate<Cause>(request, revision, PAST_THE_LAST, async function* (from, to, backwards) {
    // One more than a page tells whether there is another.
    const found = await placed(find, [from, to], (request.first ?? request.last ?? LARGEST_PAGE) + 1, backwards);
    // Entries can be large, and a page may be full long before it has them all.
    for (let done = 0; done < found.length; done += READ_AT_ONCE) {
      const some = found.slice(done, done + READ_AT_ONCE);
      const entries = await read(picked(some, ([{ position }]) => timeline.slots.get(position)));
      for (const [index, entry] of entries.entries()) {
        const [movement, place] = some[index] ?? [];
        if (movement && place !== undefined) yield [causeOf(reading, entry, movement), place];
      }
    }
  });
  const value = gauge.read(reading.state, character) ?? (await find('LAST', 1)).last()?.value ?? 0;
  return { value, ...page };
}
