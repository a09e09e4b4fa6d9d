import type { z } from 'zod';
import { FilterPageParameters } from '../../engine/analytics/filters.js';
import { spanStatistic } from '../../engine/analytics/spans.js';
import { Choice } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { connectionFields } from '../../engine/queries/answers.js';
import { choice, entryRef, reference, shape, whole } from '../../engine/shapes.js';
import { campaignQuery } from '../operations/operation.js';
import { GameNight } from '../play/night-operations.js';
import { nightNamed } from '../play/nights.js';
import { paginateList } from '../reading/paging.js';
import { analyse } from './analysis.js';

const Subject = choice('SpanSubject', 'What can be marked along the timeline.', ['FIGHTS', 'GAME_NIGHTS']);

const Span = shape('Span', 'Where one fight or one game night lies, in the steps of a series.', {
  firstStep: whole('The place of its first entry on the timeline, counted from 1.'),
  lastStep: whole('The place of its last.'),
  entry: entryRef('Its first entry.'),
  fight: reference('Fight', "The fight. Null in a game night's span.").nullable(),
  gameNight: GameNight.describe('The night, or the one on which the fight began.').nullable(),
});

@Parameters()
class SpanParameters extends FilterPageParameters {
  @Choice(Subject, 'Whose spans to list.', { default: 'FIGHTS' })
  of!: z.infer<typeof Subject>;
}

export const spans = campaignQuery({
  name: 'spans',
  description: 'Where the fights or the game nights lie on the timeline, in story order, to mark them on a chart.',
  route: 'GET /analytics/spans',
  input: SpanParameters,
  output: shape('SpanReport', 'The stretch of the timeline that the filters keep, and a page of the spans in it.', {
    firstStep: whole('The place of the first entry that the filters keep. Null if they keep none.').nullable(),
    lastStep: whole('The place of the last.').nullable(),
    ...connectionFields('Span', Span),
  }),
  async run(reading, { of, ...question }) {
    const { extent, fights, gameNights } = await analyse(reading, spanStatistic, question);
    const listed = [...(of === 'FIGHTS' ? fights : gameNights).values()];
    const page = await paginateList(question, reading.revision, listed, (span) => ({
      ...span,
      gameNight: span.gameNight === null ? null : nightNamed(reading, span.gameNight),
    }));
    return { firstStep: extent?.firstStep ?? null, lastStep: extent?.lastStep ?? null, ...page };
  },
});
