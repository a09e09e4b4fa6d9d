import { noSuch } from '../../engine/commands/refusal.js';
import { distinct } from '../../engine/lists.js';
import type { Page, PageRequest } from '../../engine/queries/page.js';
import { isRecord } from '../../engine/shapes.js';
import { allEventsOf, type Entry } from '../../engine/timeline/entry.js';
import type { Subject } from '../../engine/timeline/entry-index.js';
import { type EditNote, isRetcon, retconId, REWRITE_KINDS } from '../../engine/timeline/rewrite.js';
import { addTo, meets, type Runs, runsWithin } from '../../engine/timeline/runs.js';
import { Standing } from '../../engine/timeline/standing.js';
import { entriesIn, type Fact } from '../log/record.js';
import type { LoggedRecord } from '../log/records.js';
import { memberId } from '../members/member.js';
import {
  charactersOf,
  concernsFight,
  type EntryView,
  fightOf,
  type MemberName,
  nameMember,
  viewEntry,
} from '../reading/entry-view.js';
import { paginate, paginateList } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';
import { slotsChangedBy } from './rewrites/rewritten.js';
import { type TakenBack, takenBack } from './taken-back.js';

const KIND_OF = {
  CampaignCreated: 'CAMPAIGN_CREATED',
  CampaignCopied: 'CAMPAIGN_COPIED',
  Played: 'PLAY',
  UndoRequested: 'UNDO_REQUESTED',
  MemberAdded: 'MEMBER_ADDED',
  MemberChanged: 'MEMBER_CHANGED',
  TokenIssued: 'TOKEN_ISSUED',
  TokenRevoked: 'TOKEN_REVOKED',
  OwnerChanged: 'OWNER_CHANGED',
  InviteCreated: 'INVITE_CREATED',
  InviteRevoked: 'INVITE_REVOKED',
  GameNightOpened: 'GAME_NIGHT_OPENED',
  GameNightClosed: 'GAME_NIGHT_CLOSED',
  TokenAdded: 'TOKEN_ADDED',
  TokenRemoved: 'TOKEN_REMOVED',
  CampaignRenamed: 'CAMPAIGN_RENAMED',
} as const satisfies Record<Exclude<Fact['type'], 'Rewritten'>, string>;

export const AUDIT_KINDS = [...Object.values(KIND_OF), ...REWRITE_KINDS] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

const kindOf = (fact: Fact): AuditKind => (fact.type === 'Rewritten' ? fact.rewrite.kind : KIND_OF[fact.type]);

export interface AuditRow {
  readonly revision: number;
  readonly time: string;
  readonly kind: AuditKind;
  readonly author: MemberName | null;
  readonly via: MemberName | null;
  readonly reason: string | null;
  readonly subject: MemberName | null;
  readonly entry: string | null;
  readonly command: string | null;
  readonly input: object | null;
  readonly characters: readonly string[];
  readonly fight: string | null;
  readonly retcon: string | null;
  readonly reverts: string | null;
  readonly restores: number | null;
  readonly isReverted: boolean;
  readonly revertedBy: string | null;
  readonly publicNote: string | null;
  readonly tookBack: TakenBack | null;
  readonly edits: readonly EditNote[];
}

export interface AuditFilter {
  readonly member?: string;
  readonly character?: string;
  readonly fight?: string;
  readonly kinds?: readonly AuditKind[];
  readonly since?: string;
  readonly until?: string;
}

const charactersIn = (reading: Reading, entry: Entry): string[] =>
  charactersOf({ command: entry.command.name, input: entry.command.input, events: allEventsOf(entry) }, reading.game);

/** The entries that a record holds, and those that it edited. A rewind or a redo has neither, however far it reaches. */
async function entriesNamed(reading: Reading, { revision, record }: LoggedRecord): Promise<readonly Entry[]> {
  if (record.type !== 'Rewritten') return entriesIn(record);
  const { history } = reading.access.aggregate;
  const sides = [history.at(revision - 1), history.at(revision)];
  const edited = record.rewrite.edits.flatMap(({ entry }) => sides.flatMap((side) => side.slotOf(entry) ?? []));
  return [...(await reading.read(edited)), ...record.rewrite.entries];
}

export async function auditRow(reading: Reading, logged: LoggedRecord): Promise<AuditRow> {
  const { revision, record } = logged;
  const named = await entriesNamed(reading, logged);
  const [fight, otherFight] = distinct(named.flatMap((entry) => fightOf(entry) ?? []));
  const { roster, history } = reading.access.aggregate;
  const revertedBy = Standing.at(history, reading.revision).reverted.get(retconId(revision)) ?? null;
  const entry = record.type === 'Played' ? record.entry : undefined;
  const rewrite = record.type === 'Rewritten' ? record.rewrite : undefined;
  const input = entry?.command.input;
  const subject = record.type === 'MemberAdded' ? memberId(revision) : 'member' in record && record.member;
  return {
    revision,
    time: record.time,
    kind: kindOf(record),
    author: nameMember(roster, record.by),
    via: nameMember(roster, record.via),
    reason: rewrite?.reason ?? (isRecord(input) && typeof input.reason === 'string' ? input.reason : null),
    subject: subject ? nameMember(roster, subject) : null,
    entry: entry?.id ?? null,
    command: entry?.command.name ?? null,
    input: input ?? null,
    characters: distinct(named.flatMap((changed) => charactersIn(reading, changed))),
    fight: 'fight' in record ? record.fight : otherFight === undefined ? (fight ?? null) : null,
    retcon: rewrite && isRetcon(rewrite) ? retconId(revision) : null,
    reverts: rewrite?.reverts ?? null,
    restores: rewrite?.kind === 'RETCON' ? (rewrite.restores ?? null) : null,
    isReverted: revertedBy !== null,
    revertedBy,
    publicNote: rewrite?.publicNote ?? null,
    tookBack: rewrite ? await takenBack(reading, revision, rewrite) : null,
    edits: rewrite?.edits ?? [],
  };
}

/** The entries that a record played, or took away or changed in any version. */
export async function entriesTouched(reading: Reading, { revision, record }: LoggedRecord): Promise<Entry[]> {
  if (record.type !== 'Rewritten') return record.type === 'Played' ? [record.entry] : [];
  const { history } = reading.access.aggregate;
  const changes = await slotsChangedBy(record.rewrite, history, revision);
  return reading.read(changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()));
}

async function matches(
  reading: Reading,
  logged: LoggedRecord,
  { member, character, fight, kinds, since, until }: AuditFilter,
): Promise<boolean> {
  const { record } = logged;
  if (kinds && !kinds.includes(kindOf(record))) return false;
  if (member !== undefined && record.by !== member && record.via !== member) return false;
  if ((since && Date.parse(record.time) < Date.parse(since)) || (until && Date.parse(record.time) >= Date.parse(until)))
    return false;
  if (character === undefined && fight === undefined) return true;
  return (await entriesTouched(reading, logged)).some(
    (entry) =>
      (fight === undefined || concernsFight(entry, fight)) &&
      (character === undefined || charactersIn(reading, entry).includes(character)),
  );
}

/** The revisions that may match: an entry was played at its place, and a rewrite reaches back from its own. */
function revisionsOn(reading: Reading, subject: Subject): Readonly<Runs> {
  const places = reading.placesOf(subject);
  if (!places) return [1, Infinity];
  const revisions = [...places];
  for (const reach of reading.access.aggregate.history.reaches()) if (meets(places, reach)) addTo(revisions, reach[1]);
  return revisions;
}

const BATCH = 128;

export function auditPage(reading: Reading, request: PageRequest & AuditFilter): Promise<Page<AuditRow>> {
  const { access, revision } = reading;
  access.requireGmView('read the audit');
  const wanted = revisionsOn(reading, request);
  return paginate(request, revision, revision, async function* (from, to, backwards) {
    for (const [first, last] of runsWithin(wanted, [from + 1, to], backwards)) {
      for (let done = 0; done <= last - first; done += BATCH) {
        const revisions = Array.from({ length: Math.min(BATCH, last - first + 1 - done) }, (_, step) =>
          backwards ? last - done - step : first + done + step,
        );
        for (const logged of await access.campaign.records.getMany(revisions)) {
          if (await matches(reading, logged, request))
            yield [await auditRow(reading, logged), logged.revision - 1] as const;
        }
      }
    }
  });
}

export interface EntryVersion {
  readonly madeBy: AuditRow;
  readonly entry: EntryView | null;
}

export function entryVersions(
  reading: Reading,
  { id, ...page }: PageRequest & { id: string },
): Promise<Page<EntryVersion>> {
  const { aggregate, campaign } = reading.access;
  reading.access.requireGmView("see an entry's versions");
  const versions = aggregate.history.versionsOf(id).filter(({ revision }) => revision <= reading.revision);
  if (versions.length === 0) throw noSuch('entry', id);
  return paginateList(page, reading.revision, versions, async ({ revision, slot }) => {
    const [entry] = slot ? await reading.read([slot]) : [];
    return {
      madeBy: await auditRow(reading, await campaign.records.get(revision)),
      entry: (entry && viewEntry(entry, reading)) ?? null,
    };
  });
}
