import { equal, ok } from 'node:assert/strict';
import type { FightSummary } from '../engine/fights.js';
import type { Game } from '../engine/game.js';
import { allEventsOf, type Entry, type StoryMode } from '../engine/timeline/entry.js';
import type { Edit } from '../engine/timeline/plan-edits.js';
import type { Conflict } from '../engine/timeline/rewrite.js';
import { equalAsStored } from './as-stored.js';
import { campaignAfresh, entriesEdited, playedAfresh } from './oracle.js';

/* What must hold between the two sides of a retcon or a revert. Each function throws an AssertionError unless it does. */

/** A timeline as it stands at one revision. */
export interface Telling {
  readonly entries: readonly Entry[];
  readonly state: unknown;
}

export function judgeEntries(game: Game, before: Telling, after: Telling, mode: StoryMode | undefined): void {
  const afresh = campaignAfresh(game, after.entries);
  const earlier = new Map(before.entries.map((entry) => [entry.firstId ?? entry.id, entry]));
  const stateAfter = (length: number): unknown => afresh[length - 1]?.state ?? game.initialState;
  for (const [position, entry] of after.entries.entries()) {
    const { id, command, trimmed, void: objection } = entry;
    equalAsStored(
      [objection ? null : (trimmed?.command ?? command)],
      [afresh[position]?.done ?? null],
      `What entry ${id} comes to differs from what it does in a fresh campaign.`,
    );
    ok(!(objection && entry.isFilledIn), `Entry ${id} was filled in, no longer applies, and was not dropped.`);
    const was = earlier.get(entry.firstId ?? id);
    if (!mode || !objection || !was || was.void) continue;
    const { done } = playedAfresh(game, stateAfter(position), { trims: mode, ...entry });
    ok(!done, `Entry ${id} went void, though it could have been trimmed.`);
  }
  equalAsStored(after.state, stateAfter(afresh.length), 'The state differs from that of a fresh campaign.');
}

interface Ending {
  readonly entry: Entry;
  readonly fight: FightSummary;
  /** Whether a GM or a truce ended it. */
  readonly isAgreed: boolean;
  /** Whether it is a repair or was filled in. */
  readonly isMadeUp: boolean;
}

/** By the entry that started the fight. */
function endingsIn({ fights }: Game, { entries, state }: Telling): Map<string, Ending> {
  const endings = new Map<string, Ending>();
  for (const entry of entries) {
    const own = fights?.milestonesIn(entry.events, state) ?? [];
    for (const { fight: id, end } of fights?.milestonesIn(allEventsOf(entry), state) ?? []) {
      const fight = fights?.find(state, id);
      const isMadeUp = entry.isFilledIn ?? !own.some((milestone) => milestone.fight === id && milestone.end);
      if (end && fight) endings.set(fight.origin, { entry, fight, isAgreed: end.isAgreed, isMadeUp });
    }
  }
  return endings;
}

/** Whether an edit strikes or amends the entry that ended a fight, or moves either end of the fight without the other. */
function takesEnding(edit: Edit, entries: readonly Entry[], { entry, fight }: Ending): boolean {
  const edited = entriesEdited(entries, edit);
  const movesStart = edit.action === 'MOVE' && edited.some(({ id, firstId = id }) => firstId === fight.origin);
  return edited.includes(entry) !== movesStart;
}

/** In a mode that keeps the story, no fight that had ended is left open or called off, unless an edit takes its ending. */
export function judgeEndings(game: Game, before: Telling, after: Telling, edits: readonly Edit[]): void {
  const endings = endingsIn(game, after);
  for (const [origin, was] of endingsIn(game, before)) {
    const { entry, fight, isAgreed } = was;
    const now = game.fights?.find(after.state, fight.id);
    if (now?.origin !== origin || edits.some((edit) => takesEnding(edit, before.entries, was))) continue;
    ok(now.isOver, `The fight ${fight.id}, which entry ${entry.id} had ended, was left open.`);
    const ending = endings.get(origin);
    if (ending?.isAgreed && ending.isMadeUp)
      equal(isAgreed, true, `The fight ${fight.id}, which was fought to its end, is called off by ${ending.entry.id}.`);
  }
}

/** In such a mode what is lacking is filled in and not repaired, but for the turn that an open fight is on. */
export function judgeFillingIn(
  { fights }: Game,
  before: Telling,
  after: Telling,
  conflicts: readonly Conflict[],
): void {
  const earlier = new Set(before.entries.map(({ id }) => id));
  for (const { id, pins, isFilledIn, firstId } of after.entries) {
    const fight = pins.fight && fights?.find(before.state, pins.fight[0]);
    const isAtTheTable = fight?.isOver === false && fight.origin === pins.fight?.[1] && fight.turn === pins.turn;
    if (isAtTheTable)
      ok(!isFilledIn || earlier.has(id) || firstId, `Entry ${id} fills in a turn that is being played.`);
    else ok(!conflicts.some(({ kind, entry }) => kind === 'REPAIRED' && entry === id), `Entry ${id} was repaired.`);
  }
}
