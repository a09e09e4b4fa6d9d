import { deepEqual } from 'fast-equals';
import { picked } from '../../engine/lists.js';
import { REWRITE_KINDS } from '../../engine/timeline/rewrite.js';
import type { Access } from '../access.js';
import type { Fact } from '../log/record.js';
import { type Member, viewMember } from '../members/answers.js';
import type { GameNight } from '../play/game-night.js';
import { nightsAt } from '../play/nights.js';
import { type EntryView, viewEntry } from '../reading/entry-view.js';
import { MOMENT, Reading } from '../reading/reading.js';
import { type AwaitedView, awaitingAt } from './awaiting.js';
import { type ChangedEntry, changedEntries } from './changed-entries.js';

/** Each is a kind of item that comes only to a reader who asks for it by that name. */
const TABLE_KINDS = ['MEMBERS', 'GAME_NIGHTS', 'CAMPAIGN_NAME'] as const;

export const FEED_KINDS = ['PLAY', ...REWRITE_KINDS, 'UNDO_REQUESTED', ...TABLE_KINDS] as const;

export const FEED_EXTRAS = ['CHANGED_ENTRIES', ...TABLE_KINDS] as const;
export type FeedExtras = readonly (typeof FEED_EXTRAS)[number][];

export interface FeedItem {
  readonly revision: number;
  readonly kind: (typeof FEED_KINDS)[number];
  readonly entry: EntryView | null;
  readonly publicNote: string | null;
  readonly changedFrom: string | null;
  readonly changes: readonly ChangedEntry[];
  readonly hasMoreChanges: boolean;
  readonly awaiting: readonly AwaitedView[];
  readonly members: readonly Member[];
  readonly gameNight: GameNight | null;
  readonly campaignName: string | null;
  readonly [MOMENT]: Reading;
}

type News = Pick<FeedItem, 'kind'> & Partial<FeedItem>;

function itemOf(reading: Reading, { kind, ...news }: News): FeedItem {
  return {
    revision: reading.revision,
    kind,
    entry: null,
    publicNote: null,
    changedFrom: null,
    changes: [],
    hasMoreChanges: false,
    awaiting: awaitingAt(reading),
    members: [],
    gameNight: null,
    campaignName: null,
    ...news,
    [MOMENT]: reading,
  };
}

/** A change that the viewer can't see, such as a second token or another's externalId, is no news to them. */
const membersChanged = ({ aggregate, viewer }: Access, revision: number): Member[] =>
  picked(aggregate.roster.changesAt(revision), ({ before, after }) => {
    const view = viewMember(after, viewer);
    return before && deepEqual(viewMember(before, viewer), view) ? undefined : view;
  });

/** Of what is in the log and not on the timeline. */
function tableNews(access: Access, revision: number, fact: Fact, include: FeedExtras): News | undefined {
  const members = include.includes('MEMBERS') ? membersChanged(access, revision) : [];
  const isNaming = fact.type === 'CampaignCreated' || fact.type === 'CampaignCopied' || fact.type === 'CampaignRenamed';
  if (isNaming && include.includes('CAMPAIGN_NAME')) return { kind: 'CAMPAIGN_NAME', campaignName: fact.name, members };
  if ((fact.type === 'GameNightOpened' || fact.type === 'GameNightClosed') && include.includes('GAME_NIGHTS'))
    return { kind: 'GAME_NIGHTS', gameNight: nightsAt(access.aggregate.nights, revision).last(null) };
  return members.length > 0 ? { kind: 'MEMBERS', members } : undefined;
}

/** What a viewer is told of one revision, if anything. */
export async function feedItemAt(
  access: Access,
  revision: number,
  include: FeedExtras = [],
): Promise<FeedItem | undefined> {
  const { record } = await access.campaign.records.get(revision);
  const read = (): Promise<Reading> => Reading.asOf(access, revision);
  switch (record.type) {
    case 'Played': {
      const reading = await read();
      const entry = viewEntry(record.entry, reading);
      return entry && itemOf(reading, { kind: 'PLAY', entry });
    }
    case 'Rewritten': {
      const reading = await read();
      const { kind, publicNote = null } = record.rewrite;
      const told = await changedEntries(reading, include.includes('CHANGED_ENTRIES'));
      const changedFrom = told.changes[0]?.entry ?? null;
      if (changedFrom === null && publicNote === null) return undefined;
      return itemOf(reading, { kind, publicNote, changedFrom, ...told });
    }
    case 'UndoRequested':
      return itemOf(await read(), { kind: 'UNDO_REQUESTED' });
    default: {
      const news = tableNews(access, revision, record, include);
      return news && itemOf(await read(), news);
    }
  }
}
