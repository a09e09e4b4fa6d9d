import type { z } from 'zod';
import { Telling } from '../../engine/analytics/filters.js';
import { found } from '../../engine/commands/found.js';
import { LookupParameters, MomentParameters, PageParameters } from '../../engine/input/common-inputs.js';
import { WithFields } from '../../engine/input/derive-input.js';
import { Choice, Id, optional, Whole } from '../../engine/input/fields.js';
import { fieldsOfInput, Parameters } from '../../engine/input/input-class.js';
import { anyCharacter, anyFight, connection, Entry, entryVersion } from '../../engine/queries/answers.js';
import { listOf, shape, whole } from '../../engine/shapes.js';
import { campaignQuery, type Operation } from '../operations/operation.js';
import { replayAsCorrected, replayAsFirstPlayed } from './replay.js';
import { EntryFilter } from './search/entry-filter.js';
import { seek, timelinePage } from './timeline-pages.js';

@Parameters()
export class StretchParameters extends PageParameters {
  @Id('Only the entries of this fight.', optional)
  fight?: string;

  @Id('Only the entries that concern this character.', optional)
  character?: string;

  @Id('Only the entries of this scene.', optional)
  scene?: string;

  @Id('The first entry.', optional)
  from?: string;

  @Id('The last entry.', optional)
  to?: string;
}

@Parameters()
@WithFields(fieldsOfInput(EntryFilter))
class TimelineParameters extends StretchParameters {}

@Parameters()
class ReplayParameters extends StretchParameters {
  @Choice(Telling, 'Which story to replay.', { default: 'AS_CORRECTED' })
  telling!: z.infer<typeof Telling>;
}

@Parameters()
class SeekParameters extends MomentParameters {
  @Whole('How far into the timeline. By default, to its end.', { optional: true, min: 0, limit: 'none' })
  position?: number;
}

const Bookmark = shape('Bookmark', 'A place on the timeline.', {
  position: whole("The entry's place, from 1, or 0 if there is none. Like revisions, places have gaps for a player."),
  entry: Entry.describe('The entry there.').nullable(),
});

const ReplayStep = shape('ReplayStep', 'An entry, and the state just after it.', {
  entry: entryVersion('The entry.'),
  characters: listOf(anyCharacter('A character.'), 'Those whom it concerns, and the fighters of its fight.'),
  fight: anyFight('Its fight.').nullable(),
}).meta({ hasOwnMoment: true });

export const timelineOperations: readonly Operation[] = [
  campaignQuery({
    name: 'timeline',
    description:
      'The entries in story order, as they stand after all undos and retcons. With `search`, `author`, `gameNight` or `eventTypes`, a page can be empty and still have a next.',
    route: 'GET /timeline',
    input: TimelineParameters,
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
    name: 'seek',
    description:
      'The last entry that the viewer sees at or before a position, found without paging to it. With `at` and no position, it tells where that entry is.',
    route: 'GET /timeline/seek',
    input: SeekParameters,
    output: Bookmark,
    run: (reading, { position }) => seek(reading, position),
  }),
  campaignQuery({
    name: 'replay',
    description: 'A fight or any stretch, step by step, with the state after each step.',
    route: 'GET /replay',
    list: 'timeline',
    input: ReplayParameters,
    output: connection('ReplayStep', 'the steps of a replay', ReplayStep),
    run: (reading, request) =>
      (request.telling === 'AS_CORRECTED' ? replayAsCorrected : replayAsFirstPlayed)(reading, request),
  }),
];
