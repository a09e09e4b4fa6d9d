import type { EventRow } from '../../engine/analytics/event-row.js';
import { declarationBehind, type RowContext, rowsIn, rowStatistic } from '../../engine/analytics/rows.js';
import type { Inquiry } from '../../engine/analytics/scope.js';
import type { SeenEntry } from '../../engine/analytics/seen-entry.js';
import { picked } from '../../engine/lists.js';
import { LARGEST_PAGE, type Page, type PageRequest } from '../../engine/queries/page.js';
import { paginate } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';
import { analyse } from './analysis.js';
import { Story } from './story.js';
import { winnersIn } from './winners.js';

export interface RowsQuestion extends Inquiry {
  readonly pseudonyms: boolean;
}

type SeenEntries = readonly SeenEntry<unknown>[];

async function declarersFor(story: Story<unknown>, seenEntries: SeenEntries): Promise<RowContext['declarers']> {
  const atHand = new Map(seenEntries.map((seenEntry) => [seenEntry.entry.id, seenEntry]));
  const declarers = new Map<string, string | undefined>();
  for (const seenEntry of seenEntries) {
    for (const id of picked(seenEntry.counted, (seenEvent) => declarationBehind(seenEntry, seenEvent))) {
      const declared = atHand.get(id);
      if (!declarers.has(id))
        declarers.set(id, declared ? declared.author() : await story.authorOf(id, seenEntry.sight));
    }
  }
  return declarers;
}

/** It is the audit's to tell, so only for a GM. A retcon's record can be large, and is read once. */
function retconnersIn({ access, sight }: Reading): (seenEntries: SeenEntries) => Promise<RowContext['retconners']> {
  const unread = new Map(sight.isGm ? access.aggregate.history.retcons.map(({ id, revision }) => [id, revision]) : []);
  const retconners = new Map<string, string | undefined>();
  return async (seenEntries) => {
    for (const retcon of picked(seenEntries, ({ entry }) => entry.retcon)) {
      const revision = unread.get(retcon);
      if (revision === undefined) continue;
      unread.delete(retcon);
      retconners.set(retcon, (await access.campaign.records.get(revision)).record.by ?? undefined);
    }
    return retconners;
  };
}

/** The rows after the first so many entries, some at a time. A question that is refused is refused at once. */
export function streamRows(reading: Reading, question: RowsQuestion, from = 0): AsyncGenerator<EventRow[]> {
  const { access, revision } = reading;
  const story = new Story(reading, question);
  const fixed = {
    campaign: access.campaign.id,
    revision,
    pseudonyms: question.pseudonyms,
    nameOf: (member: string) => access.aggregate.roster.members.find(member)?.name ?? null,
  };
  return (async function* () {
    const winnerOf = await winnersIn(reading, question);
    const retconnersFor = retconnersIn(reading);
    for await (const seenEntries of story.seenEntries(from)) {
      const [retconners, declarers] = [await retconnersFor(seenEntries), await declarersFor(story, seenEntries)];
      const context = { ...fixed, winnerOf, retconners, declarers };
      yield seenEntries.flatMap((seenEntry) => rowsIn(seenEntry, context));
    }
  })();
}

export async function pageOfRows(reading: Reading, request: RowsQuestion & PageRequest): Promise<Page<EventRow>> {
  const { rows, marks } = await analyse(reading, rowStatistic, request);
  return paginate(request, reading.revision, rows, async function* (from, to, backwards) {
    // One more than a page tells whether there is another.
    const size = Math.min(to - from, LARGEST_PAGE + 1);
    if (size <= 0) return;
    const first = backwards ? to - size : from;
    const start = marks.findLast((mark) => mark.rows <= first) ?? { entries: 0, rows: 0 };
    const found: EventRow[] = [];
    for await (const some of streamRows(reading, request, start.entries)) {
      for (const row of some) found.push(row);
      if (start.rows + found.length >= first + size) break;
    }
    const page = found.slice(first - start.rows, first - start.rows + size);
    const placed = page.map((row, index) => [row, first + index] as const);
    yield* backwards ? placed.reverse() : placed;
  });
}
