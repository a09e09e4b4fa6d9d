import { distinct } from '../rules/lists.js';
import type { FightSummary, Ruleset } from '../rules/ruleset.js';
import type { Slot, Timeline } from './timeline.js';

/** An entry that is in only one of two timelines, or in both as different versions. */
export interface SlotChange {
  readonly id: string;
  readonly before?: Slot;
  readonly after?: Slot;
}

/** In story order. Entries never change order, so one walk along both finds them all. */
export function changedSlots(before: Timeline, after: Timeline, shared: number): SlotChange[] {
  const changes: SlotChange[] = [];
  for (let left = shared, right = shared; ;) {
    const [was, is] = [before.slots.get(left), after.slots.get(right)];
    if (was && was.id === is?.id) {
      if (was !== is) changes.push({ id: was.id, before: was, after: is });
      [left, right] = [left + 1, right + 1];
    } else if (was && (!is || after.positionOf(was.id) === undefined)) {
      changes.push({ id: was.id, before: was });
      left++;
    } else if (is) {
      changes.push({ id: is.id, after: is });
      right++;
    } else {
      return changes;
    }
  }
}

export interface NumberChange {
  readonly name: string;
  readonly before: number | null;
  readonly after: number | null;
}

export interface CharacterChange {
  readonly character: string;
  readonly name: string;
  readonly numbers: readonly NumberChange[];
}

export function changedCharacters<State>(ruleset: Ruleset<State>, before: State, after: State): CharacterChange[] {
  return distinct([...ruleset.cast(after), ...ruleset.cast(before)].map(({ id }) => id)).flatMap((character) => {
    const numbers = ruleset.gauges
      .map((gauge) => ({
        name: gauge.name,
        before: gauge.read(before, character) ?? null,
        after: gauge.read(after, character) ?? null,
      }))
      .filter((number) => number.before !== number.after);
    const identity = ruleset.identify(after, character) ?? ruleset.identify(before, character);
    return identity && numbers.length > 0 ? { character, name: identity.name, numbers } : [];
  });
}

export type FightResult = Pick<FightSummary, 'isOver' | 'winner'>;

export interface FightChange {
  readonly fight: string;
  readonly before: FightResult | null;
  readonly after: FightResult | null;
}

export function changedFights<State>({ fights }: Ruleset<State>, before: State, after: State): FightChange[] {
  if (!fights) return [];
  const resultIn = (state: State, id: string): FightResult | null => {
    const fight = fights.find(state, id);
    return fight ? { isOver: fight.isOver, winner: fight.winner } : null;
  };
  return distinct([...fights.all(after), ...fights.all(before)].map(({ id }) => id))
    .map((fight) => ({ fight, before: resultIn(before, fight), after: resultIn(after, fight) }))
    .filter(
      (change) => change.before?.isOver !== change.after?.isOver || change.before?.winner !== change.after?.winner,
    );
}
