import type { z } from 'zod';
import { replayAsCorrected, replayAsFirstPlayed } from '../../campaigns/reading/replay.js';
import { timelinePage } from '../../campaigns/reading/timeline-pages.js';
import { choice, listOf, shape } from '../../rules/shapes.js';
import { anyCharacter, anyFight, connection, Entry } from '../answers.js';
import { LookupParameters, PageParameters } from '../input/common-inputs.js';
import { Choice, Id, optional } from '../input/fields.js';
import { Parameters } from '../input/input-class.js';
import { campaignQuery, type Operation } from '../operation.js';
import { found } from '../found.js';

@Parameters()
export class StretchParameters extends PageParameters {
  @Id('Only the entries of this fight.', optional)
  fight?: string;

  @Id('Only the entries that concern this character.', optional)
  character?: string;

  @Id('The first entry.', optional)
  from?: string;

  @Id('The last entry.', optional)
  to?: string;
}

export const Telling = choice(
  'Telling',
  'The story with its retcons, or as it was played at the table. What was undone is in neither.',
  ['AS_CORRECTED', 'AS_FIRST_PLAYED'],
);

@Parameters()
class ReplayParameters extends StretchParameters {
  @Choice(Telling, 'Which story to replay.', { default: 'AS_CORRECTED' })
  telling!: z.infer<typeof Telling>;
}

const ReplayStep = shape('ReplayStep', 'An entry, and the state just after it.', {
  entry: Entry,
  characters: listOf(anyCharacter('A character.'), 'Those whom it concerns, and the fighters of its fight.'),
  fight: anyFight('Its fight.').nullable(),
}).meta({ hasOwnMoment: true });

export const timelineOperations: readonly Operation[] = [
  campaignQuery({
    name: 'timeline',
    description: 'The entries in story order, as they stand after all undos and retcons.',
    route: 'GET /timeline',
    input: StretchParameters,
    output: connection('Entry', 'entries', Entry),
    run: timelinePage,
  }),
  campaignQuery({
    name: 'entry',
    description: 'One entry of the timeline.',
    route: 'GET /entries/{id}',
    input: LookupParameters,
    output: Entry,
    run: async (reading, { id }) => found(await reading.entry(id), 'entry', id),
  }),
  campaignQuery({
    name: 'replay',
    description: 'A fight or any stretch, step by step, with the state after each step.',
    route: 'GET /replay',
    input: ReplayParameters,
    output: connection('ReplayStep', 'the steps of a replay', ReplayStep),
    run: (reading, request) =>
      (request.telling === 'AS_CORRECTED' ? replayAsCorrected : replayAsFirstPlayed)(reading, request),
  }),
];
