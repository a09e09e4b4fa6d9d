import { overLimit, ServiceError } from '../../../engine/errors.js';
import type { Limits } from '../../../engine/limits.js';
import { sum } from '../../../engine/lists.js';
import { sizeOf } from '../../../engine/queries/size.js';
import { STORY_MODES, type StoryMode } from '../../../engine/timeline/entry.js';
import type { Edit } from '../../../engine/timeline/plan-edits.js';
import { restore, retcon } from '../../../engine/timeline/retcon.js';
import { Retconner } from '../../../engine/timeline/retconner.js';
import { revert } from '../../../engine/timeline/revert.js';
import type { Rewrite } from '../../../engine/timeline/rewrite.js';
import type { Timeline } from '../../../engine/timeline/timeline.js';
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
import { Reading, requireKnownRevision } from '../../reading/reading.js';

/** How a GM wants a change to the timeline made. */
export interface Terms {
  readonly onConflict?: 'ABORT' | 'REPAIR' | StoryMode;
  readonly reason?: string;
  readonly publicNote?: string;
  readonly dryRun?: boolean;
  readonly expectedRevision?: number;
}

export type Rewriter = (access: Access, retconner: Retconner) => Rewrite | Promise<Rewrite>;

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
    (to: string): Rewriter =>
    ({ aggregate }) =>
      rewind(aggregate.history.timeline, to),
  revert:
    (id: string): Rewriter =>
    ({ aggregate, campaign }, retconner) =>
      revert(aggregate.history, id, retconner, campaign.read),
  restore:
    (revision: number): Rewriter =>
    ({ aggregate }) =>
      restore(requireKnownRevision(aggregate, revision)),
  /** With `until`, it stops just before that position. */
  retcon:
    (edits: readonly Edit[], until?: number): Rewriter =>
    async ({ aggregate, campaign }, retconner) => {
      const { timeline } = aggregate.history;
      for (const edit of edits) if ('command' in edit) requireFit(aggregate, edit.command);
      refuseLongMoves(timeline, edits, campaign.host.limits);
      const lastWrittenAt = (await campaign.records.get(aggregate.revision)).record.time;
      return retcon(timeline, { edits, retconner, lastWrittenAt, until }, campaign.read);
    },
};

/** Each entry that is moved counts as an edit. */
function refuseLongMoves(timeline: Timeline, edits: readonly Edit[], limits: Limits): void {
  const lengths = edits.map((edit) => {
    const [from, last] =
      edit.action === 'MOVE' ? [edit.entry, edit.through ?? edit.entry].map((id) => timeline.positionOf(id)) : [];
    return from === undefined || last === undefined ? 1 : Math.max(1, last - from + 1);
  });
  if (sum(lengths) > limits.get('edits'))
    throw overLimit('INVALID_INPUT', limits, 'edits', 'That moves too many entries.', { field: 'edits' });
}

function retconnerFor(
  { aggregate: { game, secret }, member }: Access,
  revision: number,
  { onConflict }: Terms,
): Retconner {
  const mode = STORY_MODES.find((each) => each === onConflict);
  return new Retconner(member.id, revision, mode, (entry) =>
    game.rollsDice && secret ? derive(secret, entry) : undefined,
  );
}

const CONFLICTS_NAMED = 100;

function abortOnConflicts({ conflicts }: Rewrite): void {
  if (conflicts.length === 0) return;
  const message =
    `That is in conflict with ${counted(conflicts.length, 'later entry', 'later entries')}. ` +
    'Preview it with dryRun, and say how to settle the conflicts with onConflict.';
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
    const { reason, publicNote, onConflict = 'ABORT' } = terms;
    const rewrite = { ...(await rewriter(current, retconnerFor(current, stamp.revision, terms))), reason, publicNote };
    if (!terms.dryRun && onConflict === 'ABORT') abortOnConflicts(rewrite);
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
