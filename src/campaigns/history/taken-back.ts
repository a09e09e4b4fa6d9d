import { picked } from '../../engine/lists.js';
import { allEventsOf } from '../../engine/timeline/entry.js';
import type { Rewrite } from '../../engine/timeline/rewrite.js';
import { clipped } from '../../engine/wording.js';
import type { Reading } from '../reading/reading.js';

export const MOST_TAKEN_BACK = 20;

export interface TakenBack {
  readonly count: number;
  readonly entries: readonly { readonly id: string; readonly command: string; readonly text: string }[];
}

/** What an undo or a rewind took off the timeline, told as it was then. For GMs. */
export async function takenBack(
  reading: Reading,
  revision: number,
  { kind, edits }: Rewrite,
): Promise<TakenBack | null> {
  if (kind !== 'UNDO' && kind !== 'REWIND') return null;
  const { game, state, access } = reading;
  const { history } = access.aggregate;
  const [before, shared] = [history.at(revision - 1), history.sharedAt(revision)];
  const slots =
    kind === 'REWIND'
      ? before.slots.between(shared, shared + MOST_TAKEN_BACK)
      : picked(edits.slice(0, MOST_TAKEN_BACK), ({ entry }) => before.slotOf(entry));
  const entries = await reading.read(slots);

  // That timeline is folded only for the names of those who are no longer there.
  const named = entries.flatMap(allEventsOf).flatMap((event) => game.events.charactersIn(event));
  const { sight } = named.every((id) => game.identify(state, id))
    ? reading
    : reading.over(await access.campaign.timelineAt(access.aggregate, revision - 1), revision - 1);
  return {
    count: kind === 'REWIND' ? before.length - shared : edits.length,
    entries: entries.map((entry) => ({
      id: entry.id,
      command: entry.command.name,
      text: clipped(
        game.events.tell(allEventsOf(entry), (id) => sight.nameOf(id), entry),
        300,
      ),
    })),
  };
}
