import { deepEqual } from 'fast-equals';
import { noSuch } from '../commands/refusal.js';
import { EditPlan, putBack } from './edit-plan.js';
import type { History } from './history.js';
import { mayLackPins, repinned } from './pins.js';
import { reResolve } from './re-resolve.js';
import { type EditNote, NO_CHANGES, type Rewrite, TimelineError } from './rewrite.js';
import type { ReadEntries, Timeline } from './timeline.js';

export interface UndoRequest {
  readonly scope: 'ENTRY' | 'TURN';
  readonly fight?: string;
  readonly reason?: string;
}

/** The ids of entries, by position. */
type Struck = Map<number, string>;

async function lastEntry(timeline: Timeline, fight: string | undefined, read: ReadEntries): Promise<Struck> {
  for await (const [{ id, pins, events }, position] of timeline.backwards(read)) {
    const concernsFight = (pins.fight?.[0] ?? pins.during) === fight || events.some((event) => event.fight === fight);
    if (fight === undefined || concernsFight) return new Map([[position, id]]);
  }
  throw new TimelineError('NOTHING_TO_UNDO', 'There is no entry to undo.');
}

/** The fight in which something last happened. */
async function latestFight(timeline: Timeline, read: ReadEntries): Promise<string | undefined> {
  const open = timeline.game.fights?.open(timeline.state) ?? [];
  if (open.length > 1)
    throw new TimelineError('FIGHT_REQUIRED', `Several fights are open, so say which: ${open.join(', ')}.`);
  for await (const [{ events }] of timeline.backwards(read)) {
    const fight = events.find((event) => event.fight !== undefined)?.fight;
    if (fight !== undefined) return fight;
  }
  return undefined;
}

/** The last turn in which anyone moved, and what the fight has seen since, such as a ruling or its end. */
async function lastTurn(timeline: Timeline, named: string | undefined, read: ReadEntries): Promise<Struck> {
  const { game } = timeline;
  const fight = named ?? (await latestFight(timeline, read));
  const origin = fight === undefined ? undefined : timeline.game.fights?.find(timeline.state, fight)?.origin;
  const start = (origin === undefined ? undefined : timeline.locate(origin)) ?? timeline.length;
  const found: (readonly [position: number, id: string])[] = [];
  let turn: number | undefined;
  let count = 0;
  for await (const [stored, position] of timeline.backwards(read, start)) {
    const entry = mayLackPins(game, stored)
      ? repinned(game, await timeline.stateAfter(position, read), stored)
      : stored;
    const { id, command, pins, void: isVoid } = entry;
    if (pins.fight?.[1] !== origin) continue;
    if (!isVoid && !game.fights?.isAside(command)) turn ??= pins.turn;
    if (!isVoid && (pins.turn ?? Infinity) < (turn ?? 0)) break;
    found.push([position, id]);
    if (pins.turn !== undefined && (turn === undefined ? !isVoid : pins.turn === turn)) count = found.length;
  }
  if (count === 0) throw new TimelineError('NOTHING_TO_UNDO', 'There is no turn to undo.');
  return new Map(found.slice(0, count));
}

/**
 * A turn that is undone has not happened yet. Later entries that waited on it, such as someone else's rest, are pinned
 * to its start instead: otherwise their repair would play it again, with everyone passing.
 */
async function unpinLaterEntries<State>(
  timeline: Timeline<State>,
  plan: EditPlan<State>,
  read: ReadEntries,
): Promise<void> {
  let undone: { fight: string; turn: number } | undefined;
  for await (const [entry, position] of timeline.forwards(read, plan.firstPosition)) {
    const { pins } = entry;
    if (plan.replacements.has(position)) {
      if (pins.fight && pins.turn !== undefined && !entry.void) undone ??= { fight: pins.fight[0], turn: pins.turn };
      continue;
    }
    const openFights = pins.openFights?.map(
      ([id, turn]) => [id, id === undone?.fight ? Math.min(turn, undone.turn) : turn] as const,
    );
    if (deepEqual(openFights, pins.openFights)) continue;
    plan.replacements.set(position, putBack({ ...entry, pins: { ...pins, openFights } }));
  }
}

export async function undo<State>(
  timeline: Timeline<State>,
  { scope, fight, reason }: UndoRequest,
  read: ReadEntries,
): Promise<Rewrite> {
  if (fight !== undefined && !timeline.game.fights?.find(timeline.state, fight)) throw noSuch('fight', fight);
  const struck = await (scope === 'TURN' ? lastTurn : lastEntry)(timeline, fight, read);
  const plan = new EditPlan<State>();
  for (const position of struck.keys()) plan.replacements.set(position, 'STRUCK');
  await unpinLaterEntries(timeline, plan, read);
  const edits = [...struck.values()].reverse().map((entry): EditNote => ({ action: 'STRIKE', entry }));
  return { kind: 'UNDO', reason, edits, ...(await reResolve(timeline, plan, read)) };
}

/** Takes back everything after an entry. Nothing follows, so nothing is resolved again. */
export function rewind(timeline: Timeline, to: string, reason?: string): Rewrite {
  const position = timeline.positionOf(to);
  if (position === undefined) throw noSuch('entry', to);
  const later = timeline.length - position - 1;
  if (later === 0) throw new TimelineError('NOTHING_TO_UNDO', `Nothing comes after entry ${to}.`);
  return { kind: 'REWIND', reason, ...NO_CHANGES, splices: [[position + 1, later, 0]] };
}

export function redo(history: History): Rewrite {
  const restores = history.redoable.peek();
  if (restores === undefined)
    throw new TimelineError('NOTHING_TO_REDO', 'There is nothing to redo. Play or a retcon after an undo clears it.');
  return { kind: 'REDO', ...NO_CHANGES, restores };
}
