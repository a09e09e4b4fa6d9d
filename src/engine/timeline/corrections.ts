import { admit } from '../commands/admit.js';
import { type Command, rulesOf } from '../commands/command.js';
import type { CorrectionKind, Proposed } from '../commands/correction.js';
import { found } from '../commands/found.js';
import { refusalBy } from '../commands/refusal.js';
import type { Game } from '../game.js';
import { distinct, picked } from '../lists.js';
import { type Entry, fold, intentOf, stampFor } from './entry.js';
import { pin } from './pins.js';
import type { Edit } from './plan-edits.js';
import { resolve } from './resolve.js';
import { pauseIn, type ReadEntries, type Timeline } from './timeline.js';

/** Each is tried by the rules, and a round of a great battle has thousands of other targets. */
export const MOST_PROPOSED = 600;

export interface Correction {
  readonly kind: CorrectionKind;
  readonly character?: string;
  readonly label: string;
  readonly edits: readonly Edit[];
}

const STRIKE: Proposed<object> = { kind: 'STRIKE', label: 'This never happened', change: 'STRUCK' };

/** Whether a GM could write a command into the entry's place, as the entry itself or as a new one before it. */
function isLegal<State>(game: Game<State>, state: State, entry: Entry, given: Command, amends: boolean): boolean {
  const { trims, ...intent } = intentOf(entry);
  const author = entry.author ?? '';
  const origin = { entry: stampFor(entry).id, author, amends: amends ? entry.command.input : undefined };
  return !refusalBy(() => {
    const command = admit(game, state, given, { id: author, role: 'GM' }, origin);
    resolve(game, state, { ...intent, command, pins: pin(game, state, command, amends ? entry.pins : undefined) });
  });
}

/** The later entries of a fight that are the moves of one fighter alone, by fighter. Those of several are trimmed. */
async function movesIn(
  timeline: Timeline,
  fight: string,
  from: number,
  read: ReadEntries,
): Promise<Map<string, Edit[]>> {
  const strikes = new Map<string, Edit[]>();
  for await (const [{ id, command, pins }] of timeline.forwards(read, from)) {
    if (pins.fight?.[0] !== fight) {
      if (pins.openFights?.every(([open]) => open !== fight)) break;
      continue;
    }
    const [mover, other] = distinct(rulesOf(timeline.game.commands, command).movers?.(command.input) ?? []);
    const strike: Edit = { action: 'STRIKE', entry: id };
    if (mover !== undefined && other === undefined && !strikes.get(mover)?.push(strike)) strikes.set(mover, [strike]);
  }
  return strikes;
}

/** The usual retcons of an entry. Each is accepted under KEEP_ENDINGS. */
export async function corrections(
  timeline: Timeline,
  id: string,
  read: ReadEntries,
  mostEdits: number,
): Promise<Correction[]> {
  const { game } = timeline;
  const position = found(timeline.positionOf(id), 'entry', id);
  const entry = found(await timeline.find(id, read), 'entry', id);
  const before = await timeline.stateAfter(position, read);
  const state = fold(game, before, { ...entry, events: [] });
  const done = entry.trimmed?.command ?? entry.command;
  const inserted = (command: Command): Edit => ({ action: 'INSERT', before: id, command });

  function editsFor({ change }: Proposed<object>): Edit[] | undefined {
    if (change === 'STRUCK') return [{ action: 'STRIKE', entry: id }];
    if ('instead' in change) {
      const command = { name: done.name, input: change.instead };
      return isLegal(game, before, entry, command, true) ? [{ action: 'AMEND', entry: id, command }] : undefined;
    }
    // What was assumed for the entry is spelled out, or the new one would fall in an earlier turn than it.
    const edits = [...(entry.repairs ?? []).map(({ command }) => command), change.first].map(inserted);
    return edits.length <= mostEdits && isLegal(game, state, entry, change.first, false) ? edits : undefined;
  }

  const proposed: Proposed<object>[] = [];
  for (const one of rulesOf(game.commands, done).corrections?.(done.input, {
    state,
    given: entry.command.input,
    isVoid: entry.void !== undefined,
    nameOf: (character) => game.identify(state, character)?.name ?? `"${character}"`,
  }) ?? [])
    if (proposed.push(one) === MOST_PROPOSED) break;

  const [fight] = picked(proposed, ({ leaves }) => leaves);
  const moves = fight === undefined ? undefined : await movesIn(timeline, fight, position + 1, read);
  const offered: Correction[] = [];
  for (const one of [...proposed, STRIKE]) {
    const { kind, character, label, leaves } = one;
    const edits = editsFor(one);
    // Moves beyond the limit go void by themselves.
    const theirMoves = leaves === undefined ? [] : (moves?.get(character ?? '') ?? []).slice(0, mostEdits - 1);
    if (edits) offered.push({ kind, character, label, edits: [...edits, ...theirMoves] });
    await pauseIn(read);
  }
  return offered;
}
