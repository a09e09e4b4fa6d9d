import { eachWithPauses, type Pause } from './pause.js';
import { isSameSlot, type Slot } from './slots.js';
import type { Timeline } from './timeline.js';

/** An entry that is in only one of two timelines, or in both as different versions. */
export interface SlotChange {
  readonly id: string;
  readonly before?: Slot;
  readonly after?: Slot;
}

/** Each entry with its slot on either side. Entries never change order, so one walk along both finds them all. */
function* sideBySide(before: Timeline, after: Timeline, shared: number, alikeFrom: number): Generator<SlotChange> {
  // Looked up once for each, since a long run of entries can have been filled in before it.
  let kept: string | undefined;
  for (let left = shared, right = shared; ;) {
    const [was, is] = [before.slots.get(left), after.slots.get(right)];
    if (was && was.id === is?.id) {
      if (left >= alikeFrom) return;
      yield { id: was.id, before: was, after: is };
      left++;
      right++;
    } else if (was && was.id !== kept && (!is || after.positionOf(was.id) === undefined)) {
      yield { id: was.id, before: was };
      left++;
    } else if (is) {
      kept = was?.id;
      yield { id: is.id, after: is };
      right++;
    } else {
      return;
    }
  }
}

/** In story order. `alikeFrom` is a position of the first from which on no entry is changed, and none comes between. */
export async function changedSlots(
  before: Timeline,
  after: Timeline,
  shared: number,
  pause: Pause,
  alikeFrom = Infinity,
): Promise<SlotChange[]> {
  const changes: SlotChange[] = [];
  await eachWithPauses(sideBySide(before, after, shared, alikeFrom), pause, (pair) => {
    if (!isSameSlot(pair.before, pair.after)) changes.push(pair);
  });
  return changes;
}
