import { found } from '../commands/found.js';
import { present } from '../lists.js';
import type { Changes } from './change-list.js';
import { conflictIn } from './conflicts.js';
import { changedSlots } from './diff.js';
import { EditPlan, putBack } from './edit-plan.js';
import { type Entry, isSameWhenStored } from './entry.js';
import { placeOf, playedId } from './entry-id.js';
import type { History, RetconNote } from './history.js';
import { reResolve } from './re-resolve.js';
import type { Retconner } from './retconner.js';
import { revertedAmong } from './reverted.js';
import { type Conflict, type EditNote, NO_CHANGES, type Rewrite, TimelineError } from './rewrite.js';
import { pauseIn, type ReadEntries, type Timeline } from './timeline.js';

const OPPOSITE = { AMEND: 'AMEND', STRIKE: 'INSERT', INSERT: 'STRIKE' } as const;

function refuseIfSuperseded(history: History, note: RetconNote, edited: ReadonlySet<string>): void {
  const later = history.retcons.filter(({ revision }) => revision > note.revision);
  const reverted = revertedAmong([note, ...later]);
  const by = reverted.get(note.id);
  if (by !== undefined)
    throw new TimelineError('RETCON_SUPERSEDED', `Retcon ${note.id} was already reverted, by ${by}.`);
  for (const { id, reverts, edits } of later) {
    // A later retcon and its revert cancel out.
    if (reverted.has(id) || later.some((other) => other.id === reverts)) continue;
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
  const neighbours = then.slots.between(then.positionAt(place), then.positionOf(id)).reverse();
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

/** Whether two versions of an entry ask for the same, whatever came of each. */
const askTheSame = (a: Entry, b: Entry): boolean =>
  a.retcon === b.retcon && a.trims === b.trims && isSameWhenStored(a.command, b.command);

/** Each entry that a retcon added, took away or made ask for something else, as it was and as the retcon left it. */
async function editsBetween(
  then: Timeline,
  justAfter: Timeline,
  shared: number,
  read: ReadEntries,
): Promise<{ id: string; was?: Entry; left?: Entry }[]> {
  const edits = [];
  for (const { id, before, after } of await changedSlots(then, justAfter, shared, () => pauseIn(read))) {
    const [[was], [left]] = [await read(present(before)), await read(present(after))];
    if (!was || !left || !askTheSame(was, left)) edits.push({ id, was, left });
  }
  return edits;
}

export async function revert<State>(
  history: History<State>,
  id: string,
  retconner: Retconner,
  read: ReadEntries,
): Promise<Rewrite> {
  const note = found(
    history.retcons.findLast((retcon) => retcon.id === id),
    'retcon',
    id,
  );
  const [then, justAfter, now] = [history.at(note.revision - 1), history.at(note.revision), history.timeline];
  const onPurpose = new Set(note.edits.map(({ entry }) => entry));
  refuseIfSuperseded(history, note, onPurpose);
  const head = { kind: 'REVERT', reverts: id } as const;
  const opposites = note.edits
    .map(({ action, entry }): EditNote => ({ action: OPPOSITE[action], entry }))
    .sort((a, b) => (then.positionOf(a.entry) ?? -1) - (then.positionOf(b.entry) ?? -1));
  if (justAfter.slots.equals(now.slots))
    return { ...head, ...NO_CHANGES, edits: opposites, restores: note.revision - 1 };

  const made = await editsBetween(then, justAfter, history.sharedAt(note.revision), read);
  // A restore names no edits, and meant them all.
  if (onPurpose.size === 0) refuseIfSuperseded(history, note, new Set(made.map((edit) => edit.id)));
  const plan = new EditPlan(then);
  for (const { id: entry, was, left } of made) {
    const position = now.positionOf(entry);
    if (position === undefined) {
      if (was && !left) plan.insertBefore(positionFor(entry, then, now), putBack(was));
    } else if (!was) {
      plan.replacements.set(position, 'STRUCK');
    } else if (left && (onPurpose.has(entry) || askTheSame(left, (await now.find(entry, read)) ?? left))) {
      plan.replacements.set(position, putBack(was));
    }
  }
  // What has been undone since is not there to take back.
  if (plan.firstPosition === Infinity)
    throw new TimelineError('RETCON_SUPERSEDED', `Everything that retcon ${id} edited has since been undone.`);
  const edits = opposites.filter(
    ({ action, entry }) => (action === 'INSERT') === (now.positionOf(entry) === undefined),
  );
  const changes = await reResolve(now, plan, read, retconner);
  return { ...head, edits, ...changes, conflicts: await realConflicts(changes, then, justAfter, read) };
}
