import { revisionOptions } from '../../engine/input/common-inputs.js';
import { Whole } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { Entry } from '../../engine/queries/answers.js';
import { choice, entryRef, flag, listOf, shape, text, whole } from '../../engine/shapes.js';
import { EntryChangeKind } from '../history/rewrites/answers.js';
import { FEED_KINDS } from './feed-item.js';

export const FEED_DESCRIPTION =
  'One item for each revision that changed what the viewer sees of the timeline, or has a public note, in order, with no gap or repeat. It ends when the token is revoked.';

@Parameters()
export class FeedParameters {
  @Whole('Begin after this revision. By default, after the present one.', revisionOptions)
  after?: number;
}

const ChangedEntry = shape('ChangedEntry', 'An entry that an undo or a retcon changed.', {
  entry: entryRef('The entry.'),
  change: EntryChangeKind,
});

export const FeedItem = shape('FeedItem', 'What one revision did: a new entry, or a change to the timeline.', {
  revision: whole('The revision. Give it as `after` to resume from here.'),
  kind: choice('FeedKind', 'What a revision did to the timeline.', FEED_KINDS),
  entry: Entry.describe('The entry that was played.').nullable(),
  publicNote: text(
    "What the table is told of a retcon's cause. It comes even if the viewer sees no entry change.",
  ).nullable(),
  changedFrom: entryRef('The first entry that changed. All before it stand.').nullable(),
  changes: listOf(ChangedEntry, 'The entries that changed, in story order, up to 1,000.'),
  hasMoreChanges: flag('Whether more changed than are listed. If so, read the timeline again.'),
}).meta({ hasOwnMoment: true });
