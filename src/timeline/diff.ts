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
