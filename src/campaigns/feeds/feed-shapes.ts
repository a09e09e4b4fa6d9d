import { revisionOptions } from '../../engine/input/common-inputs.js';
import { Choice, optional, Reason, Whole } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { Entry } from '../../engine/queries/answers.js';
import { characterRef, choice, entryRef, flag, listOf, reference, shape, text, whole } from '../../engine/shapes.js';
import { EntryChangeKind } from '../history/rewrites/answers.js';
import { Member } from '../members/answers.js';
import { GameNight } from '../play/night-operations.js';
import { MOST_AWAITED } from './awaiting.js';
import { FEED_EXTRAS, FEED_KINDS, type FeedExtras } from './feed-item.js';

export const FEED_DESCRIPTION =
  'One item for each revision that changed what the viewer sees of the timeline, or has a public note, in order, with no gap or repeat. It ends when the token is revoked.';

const FeedExtra = choice(
  'FeedExtra',
  'What a feed tells only on request. CHANGED_ENTRIES gives each changed entry whole. Each of the others is a kind of item.',
  FEED_EXTRAS,
);

@Parameters()
export class IncludeParameters {
  @Choice(FeedExtra, 'What else to be told.', { optional: true, list: { max: FEED_EXTRAS.length } })
  include?: FeedExtras;
}

@Parameters()
export class FeedParameters extends IncludeParameters {
  @Whole('Begin after this revision. By default, after the present one.', revisionOptions)
  after?: number;
}

@Parameters()
export class EventStreamParameters extends FeedParameters {
  @Reason('From `createFeedTicket`, in place of a token and its headers.', optional)
  ticket?: string;
}

const Awaited = shape('Awaited', 'A character whom the game waits for.', {
  character: characterRef('The character.'),
  name: text("The character's name."),
  member: Member.describe('Who plays the character, as that member stands today.').nullable(),
  fight: reference('Fight', 'The fight that waits, if it is one.').nullable(),
  command: text('The command by which they usually answer, such as `declare`, `react` or `acceptChallenge`.'),
});

const ChangedEntry = shape('ChangedEntry', 'An entry that an undo or a retcon changed.', {
  entry: entryRef('The entry.'),
  change: EntryChangeKind,
  after: Entry.describe('With CHANGED_ENTRIES: the entry as it now stands. Null if the viewer no longer has it.')
    .nullable()
    .optional(),
  follows: entryRef("With CHANGED_ENTRIES: the entry before it in the viewer's timeline. Null if there is none.")
    .nullable()
    .optional(),
});

export const FeedItem = shape(
  'FeedItem',
  'What one revision did: a new entry, a change to the timeline, or one to the table.',
  {
    revision: whole('The revision. Give it as `after` to resume from here.'),
    kind: choice(
      'FeedKind',
      'What a revision did. MEMBERS, GAME_NIGHTS and CAMPAIGN_NAME come only to a reader who includes them.',
      FEED_KINDS,
    ),
    entry: Entry.describe('The entry that was played.').nullable(),
    publicNote: text(
      "What the table is told of a retcon's cause. It comes even if the viewer sees no entry change.",
    ).nullable(),
    changedFrom: entryRef('The first entry that changed. All before it stand.').nullable(),
    changes: listOf(ChangedEntry, 'The entries that changed, in story order, up to 1,000 or as many as a page holds.'),
    hasMoreChanges: flag('Whether more changed than are listed. If so, read the timeline again.'),
    awaiting: listOf(
      Awaited,
      `Whom the game waits for at that revision, as far as the viewer may know: up to ${MOST_AWAITED}.`,
    ),
    members: listOf(Member, 'With MEMBERS: those who joined or changed, as that revision left them.'),
    gameNight: GameNight.describe('With GAME_NIGHTS: the night that was opened or closed.').nullable(),
    campaignName: text('With CAMPAIGN_NAME: the name that the campaign was given.').nullable(),
  },
).meta({ hasOwnMoment: true });
