import { overLimit, ServiceError } from '../../../engine/errors.js';
import { sizeOf } from '../../../engine/queries/size.js';
import { type Edit, retcon } from '../../../engine/timeline/retcon.js';
import { revert } from '../../../engine/timeline/revert.js';
import type { Rewrite } from '../../../engine/timeline/rewrite.js';
import { redo, rewind, undo, type UndoRequest } from '../../../engine/timeline/undo.js';
import { counted } from '../../../engine/wording.js';
import type { Access } from '../../access.js';
import {
  type Idempotency,
  propose,
  recordOf,
  type RecordStamp,
  requireRevision,
  stampAfter,
  write,
} from '../../log/write.js';
import { derive } from '../../members/tokens.js';
import { requireFit } from '../../play/commands.js';
import { Reading } from '../../reading/reading.js';

/** How a GM wants a change to the timeline made. */
export interface Terms {
  readonly onConflict?: 'ABORT' | 'REPAIR';
  readonly dryRun?: boolean;
  readonly expectedRevision?: number;
}

export type Rewriter = (access: Access, stamp: RecordStamp) => Rewrite | Promise<Rewrite>;

export const rewriters = {
  undo:
    (request: UndoRequest): Rewriter =>
    ({ aggregate, campaign }) =>
      undo(aggregate.history.timeline, request, campaign.read),
  redo:
    (): Rewriter =>
    ({ aggregate }) =>
      redo(aggregate.history),
  rewind:
    (to: string, reason?: string): Rewriter =>
    ({ aggregate }) =>
      rewind(aggregate.history.timeline, to, reason),
  revert:
    (id: string, reason: string): Rewriter =>
    ({ aggregate, campaign }) =>
      revert(aggregate.history, id, reason, campaign.read),
  retcon:
    (edits: readonly Edit[], reason: string): Rewriter =>
    async ({ aggregate, campaign, member }, { revision }) => {
      const { game, secret, history } = aggregate;
      for (const edit of edits) if (edit.action !== 'STRIKE') requireFit(aggregate, edit.command);
      const seedFor = (entry: string): string | undefined =>
        game.rollsDice && secret ? derive(secret, entry) : undefined;
      const lastWrittenAt = (await campaign.records.get(aggregate.revision)).record.time;
      const request = { reason, edits, author: member.id, lastWrittenAt, revision, seedFor };
      return retcon(history.timeline, request, campaign.read);
    },
};

const CONFLICTS_NAMED = 100;

function abortOnConflicts({ conflicts }: Rewrite): void {
  if (conflicts.length === 0) return;
  const message =
    `That is in conflict with ${counted(conflicts.length, 'later entry', 'later entries')}. ` +
    'Preview it with dryRun, and accept the conflicts with onConflict: REPAIR.';
  throw new ServiceError('RETCON_CONFLICT', message, { conflicts: conflicts.slice(0, CONFLICTS_NAMED) });
}

/** The record is measured exactly when it is encoded. One that is far too large must not get as far as that. */
function refuseIfVast({ entries }: Rewrite, { campaign: { host } }: Access): void {
  const most = 2 * host.limits.get('recordBytes');
  if (sizeOf(entries, most) > most)
    throw overLimit('TOO_LARGE', host.limits, 'recordBytes', 'That changes too much to be stored in one record.');
}

/** Makes a change to the timeline, or previews it by the same path. Gives the reading just after it. */
export async function rewriteTimeline(
  access: Access,
  rewriter: Rewriter,
  terms: Terms,
  idempotency?: Idempotency,
): Promise<Reading> {
  const decide = async (
    current: Access,
    stamp: RecordStamp,
  ): Promise<{ fact: { type: 'Rewritten'; rewrite: Rewrite } }> => {
    current.requireGm('change the timeline');
    requireRevision(current.aggregate, terms.expectedRevision);
    const rewrite = await rewriter(current, stamp);
    if (!terms.dryRun && terms.onConflict !== 'REPAIR') abortOnConflicts(rewrite);
    refuseIfVast(rewrite, current);
    return { fact: { type: 'Rewritten', rewrite } };
  };
  if (terms.dryRun) {
    const { campaign, aggregate, member } = access;
    const stamp = stampAfter(campaign, aggregate);
    const record = recordOf(await decide(access, stamp), stamp, member.id, access.via?.id);
    return Reading.ofProposal(access, await propose(campaign, aggregate, stamp, record));
  }
  const written = await write(access, idempotency, decide);
  return Reading.of(written.access, { revision: written.logged.revision });
}
