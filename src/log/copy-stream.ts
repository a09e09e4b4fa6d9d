import type { EventLog } from './event-log.js';

const PAGE = 1000;

async function requireSameStart(from: EventLog, to: EventLog, stream: string, revision: number): Promise<void> {
  const [[original], [copy]] = await Promise.all([
    from.read(stream, revision - 1, 1),
    to.read(stream, revision - 1, 1),
  ]);
  if (original?.id !== copy?.id) throw new Error('the target has records of it that the source lacks');
}

/** Copies the records that the target lacks, to the letter, and gives how many. It can be cut short and run again. */
export async function copyStream(from: EventLog, to: EventLog, stream: string): Promise<number> {
  // The target first, so that a source that is in use is never behind it.
  const start = await to.head(stream);
  const end = await from.head(stream);
  if (start > 0) await requireSameStart(from, to, stream, start);
  let revision = start;
  while (revision < end) {
    const page = await from.read(stream, revision, Math.min(PAGE, end - revision));
    if (page.length === 0) throw new Error(`its record ${revision + 1} is missing from the source`);
    await to.append(stream, revision, page);
    revision += page.length;
  }
  return revision - start;
}
