import { NoInput } from '../../engine/input/common-inputs.js';
import { Whole } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { WHOLESALE_COST } from '../../engine/queries/endpoint.js';
import { flag, listOf, shape, text, whole } from '../../engine/shapes.js';
import { issueTicket } from '../members/tickets.js';
import { campaignMutation, type Operation } from '../operations/operation.js';
import { Reading } from '../reading/reading.js';
import { awaitingAt } from './awaiting.js';
import { MOST_ITEMS, MOST_REVISIONS } from './changes.js';
import { FeedItem, IncludeParameters } from './feed-shapes.js';
import { Polls } from './polls.js';

const LONGEST_WAIT_SECONDS = 30;

@Parameters()
class ChangesParameters extends IncludeParameters {
  @Whole('Begin after this revision.', { min: 0, limit: 'none' })
  after!: number;

  @Whole(`For how many seconds to wait if there is no item yet, up to ${LONGEST_WAIT_SECONDS}.`, {
    default: 0,
    min: 0,
    max: LONGEST_WAIT_SECONDS,
  })
  wait!: number;
}

/** It is no `campaignQuery`, which reads one moment and takes `after` for a cursor. */
const changes: Operation<ChangesParameters, Polls> = {
  kind: 'query',
  scope: 'campaign',
  name: 'changes',
  cost: WHOLESALE_COST,
  description:
    "The feed's next items, for a client that can hold no stream. With `wait`, it answers as soon as there is one, and counts as a feed until then.",
  route: 'GET /changes',
  input: ChangesParameters,
  output: shape('FeedPage', 'A stretch of the feed.', {
    items: listOf(FeedItem, `Up to ${MOST_ITEMS} items, from up to ${MOST_REVISIONS} revisions.`),
    revision: whole('Give it as `after` next. It moves past what the viewer is not shown.'),
    hasMore: flag('Whether the campaign is past that revision already.'),
    awaiting: FeedItem.shape.awaiting,
  }),
  inject: Polls,
  async run(poll, call, polls) {
    const { access, ...page } = await polls.answer(call.apiRequest, poll);
    call.reading = await Reading.asOf(access, page.revision);
    return { ...page, awaiting: awaitingAt(call.reading) };
  },
};

const createFeedTicket = campaignMutation({
  name: 'createFeedTicket',
  description:
    "Gives a ticket that opens the feed of server-sent events with no header, as a browser's EventSource must. It has this request's member and view, and is good for nothing else.",
  route: 'POST /feed-tickets',
  creates: true,
  writesNothing: true,
  input: NoInput,
  output: shape('FeedTicket', 'A short-lived way in to the feed.', {
    ticket: text('Give it as `ticket` in the address of the feed.'),
    expiresAt: text('Until when it opens a feed, in ISO 8601. One that is open by then goes on.'),
  }),
  run: issueTicket,
});

export const feedOperations: readonly Operation[] = [changes, createFeedTicket];
