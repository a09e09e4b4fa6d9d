import { randomUUID } from 'node:crypto';
import { isRecord } from '../../engine/shapes.js';
import { ServiceError } from '../../engine/errors.js';
import { digest } from '../members/tokens.js';
import { Seat } from '../access.js';
import type { Campaign, Proposal } from './campaign.js';
import { FORMAT, type Credentials, type Fact, type LogRecord } from './record.js';
import type { Kept } from './records.js';
import type { Snapshot } from './aggregate.js';
import { refuseGrowthPastLimits } from './growth.js';

/** What is known of a record before it is decided. */
export interface Occasion {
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
  readonly kept: Kept;
  /** At or after that record. */
  readonly seat: Seat;
}

export function occasionAfter(campaign: Campaign, base: Snapshot | undefined): Occasion {
  return { recordId: randomUUID(), revision: (base?.revision ?? 0) + 1, time: campaign.host.now().toISOString() };
}

export function recordOf(
  { fact, credentials }: Decision,
  { time }: Occasion,
  by: string | null,
  via?: string,
): LogRecord {
  return { format: FORMAT, time, by, via, ...fact, credentials };
}

/** Folds a decision, and refuses it if it is over a limit. Nothing is stored yet. */
export async function propose(
  campaign: Campaign,
  base: Snapshot,
  occasion: Occasion,
  record: LogRecord,
): Promise<Proposal> {
  const proposal = await campaign.propose(base, occasion.recordId, record);
  refuseGrowthPastLimits(campaign.host.limits, base, proposal);
  return proposal;
}

/**
 * Runs an attempt at a write in the campaign's turn. If another process gets there first, it catches up and runs the
 * attempt again from its start, so rights and keys are checked anew.
 */
function untilStored<Result>(
  campaign: Campaign,
  attempt: (base: Snapshot) => Promise<Result | 'OVERTAKEN'>,
): Promise<Result> {
  return campaign.inTurn(async () => {
    for (;;) {
      const result = await attempt(campaign.snapshot);
      if (result !== 'OVERTAKEN') return result;
      await campaign.refresh();
    }
  });
}

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** Writes one record for a member. */
export function write(
  { campaign, caller }: Seat,
  idempotency: Idempotency | undefined,
  decide: (seat: Seat, occasion: Occasion) => Decision | Promise<Decision>,
): Promise<Written> {
  const once = idempotency && {
    idempotencyKey: idempotency.key,
    fingerprint: digest(JSON.stringify(idempotency.request, withSortedKeys)),
  };
  return untilStored<Written>(campaign, async (base) => {
    const seat = new Seat(campaign, caller, base);
    const earlier = once && campaign.revisionFor(seat.member.id, once.idempotencyKey);
    if (earlier !== undefined) {
      // A catch-up that is still under way has the key, and not yet the snapshot.
      if (earlier > base.revision) return 'OVERTAKEN';
      const kept = await campaign.records.get(earlier);
      if (kept.record.credentials?.fingerprint === once?.fingerprint) return { kept, seat };
      throw new ServiceError('IDEMPOTENCY_KEY_REUSED', 'That idempotency key was used for a different request.');
    }
    const occasion = occasionAfter(campaign, base);
    const { fact, credentials } = await decide(seat, occasion);
    const decision = { fact, credentials: once ? { ...credentials, ...once } : credentials };
    const proposal = await propose(
      campaign,
      base,
      occasion,
      recordOf(decision, occasion, seat.member.id, seat.via?.id),
    );
    return (await campaign.commit(proposal))
      ? { kept: proposal.kept, seat: seat.after(proposal.snapshot) }
      : 'OVERTAKEN';
  });
}

/** Writes one record for the service itself or its admin, if `decide` finds anything to write. */
export function writeUnseated(
  campaign: Campaign,
  decide: (base: Snapshot, occasion: Occasion) => Decision | undefined,
): Promise<Proposal | undefined> {
  return untilStored(campaign, async (base) => {
    const occasion = occasionAfter(campaign, base);
    const decision = decide(base, occasion);
    if (!decision) return undefined;
    const proposal = await propose(campaign, base, occasion, recordOf(decision, occasion, null));
    return (await campaign.commit(proposal)) ? proposal : 'OVERTAKEN';
  });
}

export function requireRevision({ revision }: Snapshot, expected: number | undefined): void {
  if (expected === undefined || expected === revision) return;
  const message = `The campaign is at revision ${revision}, not ${expected}. Look again, and then retry.`;
  throw new ServiceError('STALE_REVISION', message, { field: 'expectedRevision' });
}
