import { randomUUID } from 'node:crypto';
import { ServiceError } from '../../engine/errors.js';
import { isRecord } from '../../engine/shapes.js';
import { Access } from '../access.js';
import { digest } from '../members/tokens.js';
import type { Aggregate } from './aggregate.js';
import type { Campaign, Proposal } from './campaign.js';
import { refuseGrowthPastLimits } from './growth.js';
import { keepOpening } from './openings.js';
import { type Credentials, type Fact, FORMAT, type LogRecord } from './record.js';
import type { LoggedRecord } from './records.js';

/** What is known of a record before it is decided. */
export interface RecordStamp {
  readonly recordId: string;
  readonly revision: number;
  readonly time: string;
}

export interface Decision {
  readonly fact: Fact;
  readonly credentials?: Credentials;
}

/** A request that must take effect once, however often it is sent. */
export interface Idempotency {
  readonly key: string;
  /** What was asked, so that the key can't be used again for something else. */
  readonly request: unknown;
}

export interface Written {
  readonly logged: LoggedRecord;
  /** At or after that record. */
  readonly access: Access;
}

export function stampAfter(campaign: Campaign, base: Aggregate | undefined): RecordStamp {
  return { recordId: randomUUID(), revision: (base?.revision ?? 0) + 1, time: campaign.host.now().toISOString() };
}

export function recordOf(
  { fact, credentials }: Decision,
  { time }: RecordStamp,
  by: string | null,
  via?: string,
): LogRecord {
  return { format: FORMAT, time, by, via, ...fact, credentials };
}

/** Folds a decision, and refuses it if it is over a limit. Nothing is stored yet. */
export async function propose(
  campaign: Campaign,
  base: Aggregate,
  stamp: RecordStamp,
  record: LogRecord,
): Promise<Proposal> {
  const proposal = await campaign.propose(base, stamp.recordId, record);
  refuseGrowthPastLimits(campaign.host.limits, base, proposal);
  return proposal;
}

/**
 * Runs an attempt at a write in the campaign's turn. If another process gets there first, it catches up and runs the
 * attempt again from its start, so rights and keys are checked anew.
 */
function untilStored<Result>(
  campaign: Campaign,
  attempt: (base: Aggregate) => Promise<Result | 'OVERTAKEN'>,
): Promise<Result> {
  return campaign.enqueue(async () => {
    for (;;) {
      const result = await attempt(campaign.aggregate);
      if (result !== 'OVERTAKEN') return result;
      await campaign.refresh();
    }
  });
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Writes one record for a member. */
export function write(
  { campaign, caller }: Access,
  idempotency: Idempotency | undefined,
  decide: (access: Access, stamp: RecordStamp) => Decision | Promise<Decision>,
): Promise<Written> {
  const once = idempotency && {
    idempotencyKey: idempotency.key,
    fingerprint: digest(JSON.stringify(idempotency.request, withSortedKeys)),
  };
  return untilStored<Written>(campaign, async (base) => {
    const access = new Access(campaign, caller, base);
    const earlier = once && campaign.revisionFor(access.member.id, once.idempotencyKey);
    if (earlier !== undefined) {
      // A catch-up that is still under way has the key, and not yet the aggregate.
      if (earlier > base.revision) return 'OVERTAKEN';
      const logged = await campaign.records.get(earlier);
      if (logged.record.credentials?.fingerprint === once?.fingerprint) return { logged, access };
      throw new ServiceError('IDEMPOTENCY_KEY_REUSED', 'That idempotency key was used for a different request.');
    }
    const stamp = stampAfter(campaign, base);
    const { fact, credentials } = await decide(access, stamp);
    const decision = { fact, credentials: once ? { ...credentials, ...once } : credentials };
    const proposal = await propose(campaign, base, stamp, recordOf(decision, stamp, access.member.id, access.via?.id));
    if (!(await campaign.commit(proposal))) return 'OVERTAKEN';
    if (fact.type === 'Rewritten') await keepOpening(campaign, proposal.aggregate).catch(campaign.host.report);
    return { logged: proposal.logged, access: access.after(proposal.aggregate) };
  });
}

/** Writes one record for the service itself or its admin, if `decide` finds anything to write. */
export function writeAsService(
  campaign: Campaign,
  decide: (base: Aggregate, stamp: RecordStamp) => Decision | undefined,
): Promise<Proposal | undefined> {
  return untilStored(campaign, async (base) => {
    const stamp = stampAfter(campaign, base);
    const decision = decide(base, stamp);
    if (!decision) return undefined;
    const proposal = await propose(campaign, base, stamp, recordOf(decision, stamp, null));
    return (await campaign.commit(proposal)) ? proposal : 'OVERTAKEN';
  });
}

export function requireRevision({ revision }: Aggregate, expected: number | undefined): void {
  if (expected === undefined || expected === revision) return;
  const message = `The campaign is at revision ${revision}, not ${expected}. Look again, and then retry.`;
  throw new ServiceError('STALE_REVISION', message, { field: 'expectedRevision' });
}
