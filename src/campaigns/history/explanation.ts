import { noSuch } from '../../engine/commands/refusal.js';
import { forbid } from '../../engine/commands/rights.js';
import { invalid } from '../../engine/errors.js';
import type { GameEvent } from '../../engine/event-book.js';
import type { Gauge } from '../../engine/game-rules.js';
import type { Page, PageRequest } from '../../engine/queries/page.js';
import { explain } from '../../engine/timeline/explain.js';
import { sightOfEntry } from '../../engine/timeline/sight-of-entry.js';
import { paginateList } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';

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

  const asSeen: Gauge<unknown> = { ...gauge, read: (state, id) => gauge.read(reading.seen(state), id) };
  const movements = await explain(timeline, character, asSeen, read);
  const page = await paginateList(request, revision, movements, ({ entry, event, change, value }): Cause => {
    const seen = game.events.show(event, sightOfEntry(sight, entry));
    const text = seen ? game.events.narrate([seen], (id) => sight.nameOf(id)) : '';
    return { entry: seen ? entry : null, event: seen ?? null, rule: seen?.rule ?? null, text, change, value };
  });
  return { value: movements.at(-1)?.value ?? 0, ...page };
}
