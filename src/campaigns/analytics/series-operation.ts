import type { z } from 'zod';
import { FilterPageParameters } from '../../engine/analytics/filters.js';
import { FEWEST_POINTS, Point, seriesStatistic, thin } from '../../engine/analytics/series.js';
import { invalid } from '../../engine/errors.js';
import { Choice, Text, Whole } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { distinct } from '../../engine/lists.js';
import { connection } from '../../engine/queries/answers.js';
import { characterRef, choice, listOf, shape, text, whole } from '../../engine/shapes.js';
import { campaignQuery } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';
import { yieldToOthers } from '../yield-to-others.js';
import { analyse } from './analysis.js';
import { castOf } from './question.js';

const Axis = choice('SeriesAxis', 'What a chart runs along.', ['ENTRIES', 'GAME_TIME']);

const Series = shape('Series', "One of a character's numbers through the story.", {
  character: characterRef('The character.'),
  number: text('The name of the number, such as hp.'),
  totalPoints: whole('How many points there were before thinning.'),
  points: listOf(Point, 'Its first value and each change, in story order.'),
});

@Parameters()
class SeriesParameters extends FilterPageParameters {
  @Text('Only these numbers, such as hp, guard, temporarySanity, permanentSanity or withering. By default, all.', {
    optional: true,
    list: { min: 1, max: 50 },
  })
  numbers?: string[];

  @Whole('The most points in a series. A longer one keeps its ends, and the lowest and highest of each stretch.', {
    default: 200,
    min: FEWEST_POINTS,
    max: 2000,
  })
  maxPoints!: number;

  @Choice(Axis, 'The axis that thinning divides into equal stretches.', { default: 'ENTRIES' })
  axis!: z.infer<typeof Axis>;
}

export const series = campaignQuery({
  name: 'series',
  description: "Characters' numbers through the story, thinned for a chart. It leaves out what the viewer may not see.",
  route: 'GET /analytics/series',
  input: SeriesParameters,
  output: connection('Series', 'series', Series),
  async run(reading, { numbers, maxPoints, axis, ...question }) {
    const { game, revision } = reading;
    const names = game.gauges.map(({ name }) => name);
    const unknown = numbers?.find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw invalid(`There is no number "${unknown}". This game has: ${names.join(', ') || 'none'}.`, 'numbers');
    if (axis === 'GAME_TIME' && !game.clock) throw invalid('This game keeps no clock.', 'axis');

    const { byCharacter } = await analyse(reading, seriesStatistic, question);
    const found = distinct([...castOf(reading, question), ...byCharacter.keySeq().toArray().sort()]).flatMap(
      (character) =>
        distinct(numbers ?? names).flatMap((number) => {
          const line = byCharacter.get(character)?.get(number);
          return line ? { character, number, line } : [];
        }),
    );
    const along = ({ step, minute }: Point): number => (axis === 'ENTRIES' ? step : (minute ?? 0));
    return paginateList(question, revision, found, async ({ line, ...named }) => {
      await yieldToOthers();
      return { ...named, totalPoints: line.size, points: thin(line.toArray(), maxPoints, along) };
    });
  },
});
