import type { EventLog, Landmark } from './event-log.js';

const PAGE = 1000;

async function requireSameStart(
  from: EventLog,
  to: EventLog,
  stream: string,
  revision: number,
): Promise<Landmark | undefined> {
  const [[original], [copy]] = await Promise.all([
    from.read(stream, revision - 1, 1),
    to.read(stream, revision - 1, 1),
  ]);
  if (original?.id !== copy?.id) throw new Error('the target has records of it that the source lacks');
  return copy && { revision, id: copy.id };
}

/** Copies the records that the target lacks, to the letter, and gives how many. It can be cut short and run again. */
export async function copyStream(from: EventLog, to: EventLog, stream: string): Promise<number> {
  // The target first, so that a source that is in use is never behind it.
  const start = await to.head(stream);
  const end = await from.head(stream);
  let last = start > 0 ? await requireSameStart(from, to, stream, start) : undefined;
  let revision = start;
  while (revision < end) {
    const page = await from.read(stream, revision, Math.min(PAGE, end - revision), last);
    const id = page.at(-1)?.id;
    if (id === undefined) throw new Error(`its record ${revision + 1} is missing from the source`);
    await to.append(stream, revision, page, last?.id);
    revision += page.length;
    last = { revision, id };
  }
  return revision - start;
}
