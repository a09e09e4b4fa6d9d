import { counted } from '../../../engine/wording.js';
import { retcon, type Edit } from '../../../engine/timeline/retcon.js';
import { revert } from '../../../engine/timeline/revert.js';
import type { Rewrite } from '../../../engine/timeline/rewrite.js';
import { redo, rewind, undo, type UndoRequest } from '../../../engine/timeline/undo.js';
import { overLimit, ServiceError } from '../../../engine/errors.js';
import { derive } from '../../members/tokens.js';
import { Reading } from '../../reading/reading.js';
import type { Seat } from '../../access.js';
import { sizeOf } from '../../../engine/queries/size.js';
import { requireFit } from '../../play/commands.js';
import { occasionAfter, propose, recordOf, requireRevision, write, type Idempotency, type Occasion } from '../../log/write.js';

/** How a GM wants a change to the timeline made. */
export interface Terms {
  readonly onConflict?: 'ABORT' | 'REPAIR';
  readonly dryRun?: boolean;
  readonly expectedRevision?: number;
}

export type Rewriter = (seat: Seat, occasion: Occasion) => Rewrite | Promise<Rewrite>;

export const rewriters = {
  undo:
    (request: UndoRequest): Rewriter =>
    ({ snapshot, campaign }) =>
      undo(snapshot.history.timeline, request, campaign.read),
  redo:
    (): Rewriter =>
    ({ snapshot }) =>
      redo(snapshot.history),
  rewind:
    (to: string, reason?: string): Rewriter =>
    ({ snapshot }) =>
      rewind(snapshot.history.timeline, to, reason),
  revert:
    (id: string, reason: string): Rewriter =>
    ({ snapshot, campaign }) =>
      revert(snapshot.history, id, reason, campaign.read),
  retcon:
    (edits: readonly Edit[], reason: string): Rewriter =>
    async ({ snapshot, campaign, member }, { revision }) => {
      const { ruleset, secret, history } = snapshot;
      for (const edit of edits) if (edit.action !== 'STRIKE') requireFit(snapshot, edit.command);
      const seedFor = (entry: string): string | undefined =>
        ruleset.rollsDice && secret ? derive(secret, entry) : undefined;
      const lastWrittenAt = (await campaign.records.get(snapshot.revision)).record.time;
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
function refuseIfVast({ entries }: Rewrite, { campaign: { host } }: Seat): void {
  const most = 2 * host.limits.get('recordBytes');
  if (sizeOf(entries, most) > most)
    throw overLimit('TOO_LARGE', host.limits, 'recordBytes', 'That changes too much to be stored in one record.');
}

/** Makes a change to the timeline, or previews it by the same path. Gives the reading just after it. */
export async function rewriteTimeline(
  seat: Seat,
  rewriter: Rewriter,
  terms: Terms,
  idempotency?: Idempotency,
): Promise<Reading> {
  const decide = async (
    current: Seat,
    occasion: Occasion,
  ): Promise<{ fact: { type: 'Rewritten'; rewrite: Rewrite } }> => {
    current.requireGm('change the timeline');
    requireRevision(current.snapshot, terms.expectedRevision);
    const rewrite = await rewriter(current, occasion);
    if (!terms.dryRun && terms.onConflict !== 'REPAIR') abortOnConflicts(rewrite);
    refuseIfVast(rewrite, current);
    return { fact: { type: 'Rewritten', rewrite } };
  };
  if (terms.dryRun) {
    const { campaign, snapshot, member } = seat;
    const occasion = occasionAfter(campaign, snapshot);
    const record = recordOf(await decide(seat, occasion), occasion, member.id, seat.via?.id);
    return Reading.ofProposal(seat, await propose(campaign, snapshot, occasion, record));
  }
  const written = await write(seat, idempotency, decide);
  return Reading.of(written.seat, { revision: written.kept.revision });
}
