import { fail } from 'node:assert/strict';
import type { Command } from '../engine/commands/command.js';
import { faceOf } from '../engine/dice/faces.js';
import type { Entry } from '../engine/timeline/entry.js';
import type { Edit } from '../engine/timeline/plan-edits.js';

/** One of some items, by the seed of the run. */
export type Picker = <Item>(items: Iterable<Item>) => Item;

export function pickerFor(seed: string): Picker {
  let draws = 0;
  return (items) => {
    const all = [...items];
    const [item] = all.splice(faceOf(seed, String(draws++), all.length || 1) - 1, 1);
    return item === undefined ? fail('There is nothing to pick from.') : item;
  };
}

/** A command with one field as another entry has it: the small correction that a GM makes most. */
function varied({ name, input }: Command, entries: readonly Entry[], pick: Picker): Command {
  const other = pick(entries.filter(({ command }) => command.name === name)).command.input;
  const fields = Object.entries(other);
  return { name, input: { ...input, ...Object.fromEntries(fields.length > 0 ? [pick(fields)] : []) } };
}

/** An edit of any kind, which need not be legal. It is likelier where retcons have been at work, and at the start. */
export async function randomEdit(
  entries: readonly Entry[],
  proposeAt: (position: number) => Promise<Command>,
  pick: Picker,
): Promise<Edit> {
  const all = [...entries.entries()];
  const retold = all.filter(
    ([, { retcon, trims, repairs, void: objection }]) => retcon ?? trims ?? repairs ?? objection,
  );
  const [position, { id: entry, command }] = pick(pick([all, all, all.slice(0, 5), retold.length > 0 ? retold : all]));
  const through = (): string => pick(entries.slice(position, position + pick([3, 20]))).id;
  const before = (): string | undefined =>
    entries[pick(pick([[...entries.keys(), entries.length], [-2, -1, 2, 3, 5].map((step) => position + step)]))]?.id;
  const vary = (): Edit => ({ action: 'AMEND', entry, command: varied(command, entries, pick) });
  return pick<() => Edit | Promise<Edit>>([
    vary,
    vary,
    vary,
    async () => ({ action: 'AMEND', entry, command: await proposeAt(position) }),
    async () => ({ action: 'INSERT', before: entry, command: await proposeAt(position) }),
    async () => ({ action: 'INSERT', command: await proposeAt(entries.length) }),
    () => ({ action: 'STRIKE', entry }),
    () => ({ action: 'STRIKE', entry, through: through() }),
    () => ({ action: 'MOVE', entry, before: before() }),
    () => ({ action: 'MOVE', entry, through: through(), before: before() }),
  ])();
}
