import type { EventRow } from '../../engine/analytics/event-row.js';
import { rowsIn, rowStatistic } from '../../engine/analytics/rows.js';
import type { Inquiry } from '../../engine/analytics/scope.js';
import { LARGEST_PAGE, type Page, type PageRequest } from '../../engine/queries/page.js';
import { paginate } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';
import { analyse } from './analysis.js';
import { Story } from './story.js';

export interface RowsQuestion extends Inquiry {
  readonly pseudonyms: boolean;
}

/** The rows after the first so many entries, some at a time. A question that is refused is refused at once. */
export function streamRows(reading: Reading, question: RowsQuestion, from = 0): AsyncGenerator<EventRow[]> {
  const { access, revision } = reading;
  const story = new Story(reading, question);
  const context = {
    campaign: access.campaign.id,
    revision,
    pseudonyms: question.pseudonyms,
    nameOf: (member: string) => access.aggregate.roster.members.find(member)?.name ?? null,
  };
  return (async function* () {
    for await (const seenEntries of story.seenEntries(from))
      yield seenEntries.flatMap((seenEntry) => rowsIn(seenEntry, context));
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
