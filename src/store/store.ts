import {
  type EventLog,
  HistoryLost,
  type Landmark,
  RevisionConflict,
  type SnapshotShelf,
  StreamDeleted,
} from './event-log.js';

/** What an adapter provides. `StoreLog` makes an `EventLog` of it, so it may throw its driver's errors, or hang. */
export interface Store extends Omit<EventLog, 'delete'> {
  readonly snapshots: SnapshotShelf;

  /** Bars the stream from all further appends, and hides its records. */
  tombstone(stream: string): Promise<void>;

  /** Removes a page of the records or the snapshots that tombstones hide. Gives false once there are none. */
  sweep(): Promise<boolean>;
}

/** A store on a server. It is opened after it is made, so that it can be closed if opening fails or hangs. */
export interface RemoteStore extends Store {
  open(): Promise<void>;
}

export interface StoreOptions {
  /** The longest that one call to the store may take. */
  readonly timeoutMs: number;
}

/** A page ends with the record that takes it to this size. */
export const PAGE_BYTES = 4 * 1024 * 1024;

/** How many of a page's revisions follow on from a revision with no gap. */
export function unbroken(afterRevision: number, revisions: readonly number[]): number {
  const gap = revisions.findIndex((revision, index) => revision !== afterRevision + index + 1);
  return gap === -1 ? revisions.length : gap;
}

/** The most records that one sweep removes. */
export const SWEEP_RECORDS = 1000;

/** The most parts of snapshots that one sweep removes. */
export const SWEEP_PARTS = 16;

/** Where a stream stands: its revision, or `DELETED`. */
export type Position = number;
export const DELETED: Position = -1;

/** The port's head, from a stream's position and the id that it has at the known record's revision. */
export function checkedHead(stream: string, position: Position, known?: Landmark, foundId?: string | null): number {
  if (position === DELETED) return 0;
  if (known && known.id !== foundId) throw new HistoryLost(stream, known.revision);
  return position;
}

/** The port's error for an append that wrote nothing. */
export function refusal(stream: string, expectedRevision: number, { isDeleted }: { isDeleted: boolean }): Error {
  return isDeleted
    ? new StreamDeleted(`Stream ${stream} has been deleted.`)
    : new RevisionConflict(`Stream ${stream} does not end with the expected record ${expectedRevision}.`);
}

/** Refuses tables that another release laid out, since writing to them could damage them. */
export function checkSchemaVersion(found: unknown, known: number): void {
  if (found !== known) {
    throw new Error(`its schema is version ${String(found)}, and this release knows only ${known}: upgrade Annals`);
  }
}
