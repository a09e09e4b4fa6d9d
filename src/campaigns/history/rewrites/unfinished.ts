import type { Ends } from '../../../engine/differences/ends.js';
import type { GameEvent } from '../../../engine/event-book.js';
import { picked } from '../../../engine/lists.js';
import type { FightChange } from '../../../engine/timeline/consequences.js';
import type { Entry } from '../../../engine/timeline/entry.js';
import { birthOf } from '../../../engine/timeline/entry-id.js';
import type { Rewritten } from './rewritten.js';

export interface UnfinishedFight {
  readonly fight: string;
  readonly name: string;
  readonly resumesBefore: string | null;
}

const SLOTS_AT_ONCE = 128;

const repairsOf = ({ repairs = [] }: Entry): GameEvent[] => repairs.flatMap(({ events }) => events);

/** The fights that had ended, and that a rewrite leaves open or ends by something that it assumed or made up. */
export async function unfinishedFights(
  { rewrite, before, after, slots }: Rewritten,
  ends: Ends,
  changes: readonly FightChange[],
): Promise<UnfinishedFight[]> {
  const endedBy = (events: readonly GameEvent[], latest: unknown): string[] =>
    picked(ends.game.fights?.milestonesIn(events, latest) ?? [], ({ fight, end }) => end && fight);
  const isMadeUp = ({ id, isFilledIn, firstId }: Entry): boolean =>
    isFilledIn === true && !firstId && birthOf(id) === after.revision;
  const sought = new Set([
    ...picked(changes, (change) =>
      change.before?.isOver && change.after?.isOver === false ? change.fight : undefined,
    ),
    ...rewrite.entries.flatMap((entry) => endedBy(isMadeUp(entry) ? entry.events : repairsOf(entry), ends.after)),
  ]);

  // The entry that ended each is among those that changed.
  const unfinished: UnfinishedFight[] = [];
  const note = (fight: string, resumesBefore: string | undefined): void => {
    if (sought.delete(fight))
      unfinished.push({ fight, name: ends.nameOfFight(fight), resumesBefore: resumesBefore ?? null });
  };
  const { timeline } = before;
  for (let from = 0; from < slots.length && sought.size > 0; from += SLOTS_AT_ONCE) {
    for (const entry of await before.read(picked(slots.slice(from, from + SLOTS_AT_ONCE), (slot) => slot.before))) {
      for (const fight of endedBy(repairsOf(entry), ends.before)) note(fight, entry.id);
      for (const fight of endedBy(entry.events, ends.before))
        note(fight, timeline.slots.get((timeline.positionOf(entry.id) ?? Infinity) + 1)?.id);
    }
  }
  return unfinished;
}
