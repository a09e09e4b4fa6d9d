import { noSuch } from '../commands/refusal.js';
import { conflictIn } from './conflicts.js';
import { intentOf } from './entry.js';
import { placeOf, playedId } from './entry-id.js';
import type { History, RetconNote } from './history.js';
import { type Changes, fromIntent, Plan, reResolve } from './re-resolve.js';
import { type Conflict, type EditNote, NO_CHANGES, type Rewrite, TimelineError } from './rewrite.js';
import type { ReadEntries, Timeline } from './timeline.js';

const OPPOSITE = { AMEND: 'AMEND', STRIKE: 'INSERT', INSERT: 'STRIKE' } as const;

/** The later retcons that still count. One that was reverted and its revert cancel out. */
function inForceSince(history: History, { revision }: RetconNote): RetconNote[] {
  const later = new Map(
    history.retcons.filter((note) => note.revision > revision).map((note) => [note.id, note] as const),
  );
  for (const { id, reverts } of [...later.values()].reverse()) {
    if (later.has(id) && reverts !== undefined && later.delete(reverts)) later.delete(id);
  }
  return [...later.values()];
}

function refuseIfSuperseded(history: History, note: RetconNote): void {
  const edited = new Set(note.edits.map(({ entry }) => entry));
  for (const { id, reverts, edits } of inForceSince(history, note)) {
    if (reverts === note.id)
      throw new TimelineError('RETCON_SUPERSEDED', `Retcon ${note.id} was already reverted, by ${id}.`);
    const shared = edits.find(({ entry }) => edited.has(entry));
    if (shared)
      throw new TimelineError(
        'RETCON_SUPERSEDED',
        `Retcon ${id} has since edited entry ${shared.entry} too. Revert ${id} first.`,
      );
  }
}

/**
 * Where a struck entry goes back. One that was played is the last of its place, since the others were inserted before
 * it. Those go after the nearest of their old neighbours, or else first.
 */
function positionFor(id: string, then: Timeline, now: Timeline): number {
  const place = placeOf(id);
  if (id === playedId(place)) return now.positionAt(place + 1);
  const neighbours = then.slots.slice(then.positionAt(place), then.positionOf(id)).reverse();
  const previous = neighbours.map((slot) => now.positionOf(slot.id)).find((position) => position !== undefined);
  return previous === undefined ? now.positionAt(place) : previous + 1;
}

/** An entry is in no conflict if it only goes back to how it stood before the retcon, from how the retcon left it. */
async function realConflicts(
  { conflicts, entries }: Changes,
  before: Timeline,
  after: Timeline,
  read: ReadEntries,
): Promise<Conflict[]> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const real = [];
  for (const conflict of conflicts) {
    const { entry, kind } = conflict;
    const [was, left, is] = [await before.find(entry, read), await after.find(entry, read), byId.get(entry)];
    const isTakenBack = was && is && !conflictIn(was, is, false) && conflictIn(left, is, false);
    if (kind === 'RULES_CHANGED' || !isTakenBack) real.push(conflict);
  }
  return real;
}

export async function revert<State>(
  history: History<State>,
  id: string,
  reason: string,
  read: ReadEntries,
): Promise<Rewrite> {
  const note = history.retcons.findLast((retcon) => retcon.id === id);
  if (!note) throw noSuch('retcon', id);
  refuseIfSuperseded(history, note);
  const [then, justAfter, now] = [history.at(note.revision - 1), history.at(note.revision), history.timeline];
  const head = { kind: 'REVERT', reason, reverts: id } as const;
  const opposites = note.edits
    .map(({ action, entry }): EditNote => ({ action: OPPOSITE[action], entry }))
    .sort((a, b) => (then.positionOf(a.entry) ?? -1) - (then.positionOf(b.entry) ?? -1));
  if (justAfter.slots.equals(now.slots))
    return { ...head, ...NO_CHANGES, edits: opposites, restores: note.revision - 1 };

  // What has been undone since is not there to take back.
  const edits = opposites.filter(
    ({ action, entry }) => (action === 'INSERT') === (now.positionOf(entry) === undefined),
  );
  if (edits.length === 0)
    throw new TimelineError('RETCON_SUPERSEDED', `Everything that retcon ${id} edited has since been undone.`);
  const plan = new Plan<State>();
  for (const { entry } of edits) {
    const [position, original] = [now.positionOf(entry), await then.find(entry, read)];
    if (position !== undefined)
      plan.replacements.set(position, original ? fromIntent(now.game, intentOf(original)) : 'STRUCK');
    else if (original) plan.insertBefore(positionFor(entry, then, now), fromIntent(now.game, intentOf(original)));
  }
  const changes = await reResolve(now, plan, read);
  return { ...head, edits, ...changes, conflicts: await realConflicts(changes, then, justAfter, read) };
}
