import { found } from '../../../engine/commands/found.js';
import { invalid } from '../../../engine/errors.js';
import { cursor, pageSize } from '../../../engine/input/common-inputs.js';
import { Choice, Id, Nested, Reason, Text, Whole } from '../../../engine/input/fields.js';
import { Input, type InputClass, Parameters } from '../../../engine/input/input-class.js';
import { TodayParameters } from '../../../engine/input/list-parameters.js';
import { connection, MemberName, revision } from '../../../engine/queries/answers.js';
import { flag, reference, shape } from '../../../engine/shapes.js';
import type { Games } from '../../games.js';
import { campaignMutation, campaignQuery, type Operation } from '../../operations/operation.js';
import { nameMember } from '../../reading/entry-view.js';
import { paginateList } from '../../reading/paging.js';
import { Reading } from '../../reading/reading.js';
import { correctionsOperation } from '../corrections.js';
import { TimelineChange } from './answers.js';
import { editInputFor, editsIn, type GivenEdit } from './edit-inputs.js';
import {
  ConflictTermsInput,
  PublicNote,
  RedoInput,
  RestoreInput,
  RevertRetconInput,
  RewindInput,
  UndoInput,
  UndoScope,
} from './inputs.js';
import { rehearsal } from './rehearsal.js';
import { REPORT_LIST, reportOn } from './report.js';
import { type Rewriter, rewriters, rewriteTimeline } from './rewrites.js';
import { requestUndo } from './undo-requests.js';

function rewriting<Terms extends RedoInput>(
  name: string,
  route: Operation['route'],
  input: InputClass<Terms>,
  description: string,
  rewriter: (terms: Terms) => Rewriter,
): Operation {
  return campaignMutation({
    name,
    route,
    input,
    description: `${description} For GMs only.`,
    output: TimelineChange,
    async run(access, terms, call) {
      access.requireGmView('change the timeline');
      if (terms.after && !terms.dryRun)
        throw invalid('`after` pages a dry run. Page a retcon that was committed by reading it.', 'after');
      call.reading = await rewriteTimeline(access, rewriter(terms), terms, call.idempotency);
      return reportOn(call.reading, terms);
    },
  });
}

@Parameters()
class RetconParameters {
  @Id("The retcon's id.")
  id!: string;

  @Whole('How many items of each list to give.', pageSize)
  first?: number;

  @Text("The last page's `endCursor`.", cursor)
  after?: string;
}

@Input('What the players of a fight want undone.')
class RequestUndoInput {
  @Id('The fight.')
  fight!: string;

  @Choice(UndoScope, 'Its last entry, or its last turn.', { default: 'ENTRY' })
  scope!: UndoScope;
}

const UndoRequest = shape('UndoRequest', "A player's wish to undo, which lapses when the timeline changes.", {
  member: MemberName.describe('Who asks.'),
  fight: reference('Fight', 'In which fight.'),
  scope: UndoScope,
});

function retconInputWith(EditInput: InputClass<GivenEdit>) {
  @Input('Edits to the past, made as one change.')
  class RetconInput extends ConflictTermsInput {
    @Reason('Why. Only GMs see it.') reason!: string;
    @Nested(EditInput, 'The edits.', { list: { min: 1, limit: 'edits' } }) edits!: GivenEdit[];
    @PublicNote() publicNote?: string;
  }
  return RetconInput;
}

export const rewriteOperations = (games: Games, EditInput = editInputFor(games)): Operation[] => [
  rewriting(
    'undo',
    'POST /undo',
    UndoInput,
    'Takes back the last entry or turn, of the campaign or of one fight. Repeat it to go further back.',
    rewriters.undo,
  ),
  rewriting(
    'redo',
    'POST /redo',
    RedoInput,
    'Takes back the latest undo or rewind, with the outcomes as they were recorded. New play clears it.',
    rewriters.redo,
  ),
  rewriting('rewind', 'POST /rewind', RewindInput, 'Undoes everything after an entry in one step.', ({ to }) =>
    rewriters.rewind(to),
  ),
  rewriting(
    'retcon',
    'POST /retcons',
    retconInputWith(EditInput),
    'Amends, strikes, inserts or moves past entries, and resolves all that followed again. The original stays on record.',
    ({ edits }) => rewriters.retcon(edits.flatMap(editsIn)),
  ),
  rewriting(
    'revertRetcon',
    'POST /retcons/{id}/revert',
    RevertRetconInput,
    'Takes back an earlier retcon, unless a later one edited the same entry.',
    ({ id }) => rewriters.revert(id),
  ),
  rewriting(
    'restore',
    'POST /restore',
    RestoreInput,
    'Makes the timeline again what it was at a revision, with the outcomes that were recorded then. It is a retcon, and can be reverted.',
    ({ revision }) => rewriters.restore(revision),
  ),
  rehearsal(games, EditInput),
  correctionsOperation(EditInput),
  campaignQuery({
    name: 'retconReport',
    description: 'What a retcon or a revert changed when it was made. For GMs only.',
    route: 'GET /retcons/{id}',
    list: REPORT_LIST,
    input: RetconParameters,
    output: TimelineChange,
    async run({ access }, { id, ...page }) {
      access.requireGmView('read a retcon');
      const note = found(
        access.aggregate.history.retcons.findLast((retcon) => retcon.id === id),
        'retcon',
        id,
      );
      return reportOn(await Reading.of(access, { revision: note.revision }), page);
    },
  }),
  campaignMutation({
    name: 'requestUndo',
    description:
      'Asks to undo in a fight with no GM. It is undone once the player of every fighter has asked for the same.',
    route: 'POST /undo-requests',
    input: RequestUndoInput,
    output: shape('UndoRequestResult', 'Where a wish to undo stands.', {
      revision,
      undone: flag('Whether everyone has now agreed, and it is undone.'),
    }),
    run: (access, wish, { idempotency }) => requestUndo(access, wish, idempotency),
  }),
  campaignQuery({
    name: 'undoRequests',
    description: 'The wishes to undo that await agreement today.',
    route: 'GET /undo-requests',
    input: TodayParameters,
    output: connection('UndoRequest', 'wishes to undo', UndoRequest),
    run: ({ access: { aggregate }, revision }, page) =>
      paginateList(page, revision, aggregate.undoRequests, (request) => {
        const member = nameMember(aggregate.roster, request.member);
        return member ? { ...request, member } : undefined;
      }),
  }),
];
