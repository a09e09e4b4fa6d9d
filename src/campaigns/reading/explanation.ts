import type { GameEvent } from '../../rules/event-book.js';
import { noSuch } from '../../rules/refusal.js';
import { forbid } from '../../rules/rights.js';
import { explain } from '../../timeline/explain.js';
import { invalid } from '../errors.js';
import { paginateList, type Page, type PageRequest } from './paging.js';
import type { Reading } from './reading.js';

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
  const { ruleset, sight, timeline, read, revision } = reading;
  const { character, number } = request;
  if (!reading.character(character)) throw noSuch('character', character);
  const gauge = ruleset.gauges.find(({ name }) => name === number);
  if (!gauge)
    throw invalid(`\`number\` must be one of: ${ruleset.gauges.map(({ name }) => name).join(', ')}.`, 'number');
  if (!sight.sees(gauge.audience, character)) forbid(`${sight.nameOf(character)}'s ${number} is not yours to see.`);

  const movements = await explain(timeline, character, gauge, read);
  const page = await paginateList(request, revision, movements, ({ entry, event, change, value }): Cause => {
    const seen = ruleset.events.show(event, sight);
    const text = seen ? ruleset.events.narrate([seen], (id) => sight.nameOf(id)) : '';
    return { entry: seen ? entry : null, event: seen ?? null, rule: seen?.rule ?? null, text, change, value };
  });
  return { value: movements.at(-1)?.value ?? 0, ...page };
}
