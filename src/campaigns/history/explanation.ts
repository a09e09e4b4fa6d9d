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
import { movementsOf } from './movements.js';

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

  const movementsUpTo = (enough: number): Promise<List<Movement>> => movementsOf(reading, character, gauge, enough);
  const page = await paginate<Cause>(request, revision, Infinity, async function* (from, to, backwards) {
    // One more than a page tells whether there is another.
    const size = (request.first ?? request.last ?? LARGEST_PAGE) + 1;
    const movements = await movementsUpTo(backwards ? to : Math.min(to, from + size));
    const end = Math.min(to, movements.size, backwards ? Infinity : from + size);
    const first = backwards ? Math.max(from, end - size) : from;
    const placed = movements
      .slice(first, Math.max(first, end))
      .toArray()
      .map((movement, index) => [movement, first + index] as const);
    if (backwards) placed.reverse();
    // Entries can be large, and a page may be full long before it has them all.
    for (let done = 0; done < placed.length; done += READ_AT_ONCE) {
      const some = placed.slice(done, done + READ_AT_ONCE);
      const entries = await read(picked(some, ([{ position }]) => timeline.slots.get(position)));
      for (const [index, entry] of entries.entries()) {
        const [movement, place] = some[index] ?? [];
        if (movement && place !== undefined) yield [causeOf(reading, entry, movement), place];
      }
    }
  });
  const value = gauge.read(reading.state, character) ?? (await movementsUpTo(Infinity)).last()?.value ?? 0;
  return { value, ...page };
}
