/** One record of a stream. The log never looks inside its data, and gives it back to the letter. */
export interface StoredRecord {
  /** A UUID. */
  readonly id: string;
  readonly data: string;
}

/**
 * Names one record, and with it all that came before. A revision alone doesn't: a store that fails over, or is put back
 * from a backup, can lose its last records and then take others in their place.
 */
export interface Landmark {
  readonly revision: number;
  readonly id: string;
}

/**
 * Room beside each stream for one snapshot, in parts. It promises little: a reader can meet a snapshot that is half
 * written, or the parts of two, so whoever writes one must be able to tell.
 */
export interface SnapshotShelf {
  /** Parts are put in order, and part 0 does away with all earlier ones. Nothing is kept for a deleted stream. */
  put(stream: string, part: number, bytes: Uint8Array): Promise<void>;

  get(stream: string, part: number): Promise<Uint8Array | undefined>;
}

/** The append-only store. A stream's revision is how many records it has, so its first record is revision 1. */
export interface EventLog {
  /** Without it, every campaign is folded from its first record. */
  readonly snapshots?: SnapshotShelf;

  /**
   * Appends the records, all or none, if the stream is at the expected revision, and its last record has the id
   * `follows`, if that is given. Resolves once they are durable.
   * It rejects with `RevisionConflict` or `StreamDeleted` if nothing was written, and with `StoreUnavailable` if
   * the outcome is unknown. Sending the same records again at the same revision never stores them twice: that
   * either resolves, or rejects with a conflict.
   */
  append(stream: string, expectedRevision: number, records: readonly StoredRecord[], follows?: string): Promise<void>;

  /**
   * The records after a revision, in order. There may be fewer than `limit`, to bound a page's size in bytes,
   * but there are none only at the end of the stream. A stream that is unknown or deleted has none. If damage has
   * left a gap, the page ends there, so that no record is ever taken for another. A stream that lacks the `known`
   * record has none either.
   */
  read(stream: string, afterRevision: number, limit: number, known?: Landmark): Promise<StoredRecord[]>;

  /**
   * The stream's revision, which is 0 if it is unknown or deleted. It rejects with `HistoryLost` if a stream that is
   * not deleted lacks the `known` record.
   */
  head(stream: string, known?: Landmark): Promise<number>;

  /**
   * Calls back soon after any process appends to the stream or deletes it, and may call back when nothing has
   * happened. It survives outages of the store. Gives the function that stops it.
   */
  follow(stream: string, onChange: () => void): () => void;

  /** Every stream that has records. */
  list(): Promise<string[]>;

  /** Bars the stream from all further appends, and then removes its records and its snapshot. */
  delete(stream: string): Promise<void>;

  /** Lets pending appends finish, and lets go of the store. */
  close(): Promise<void>;
}

export class RevisionConflict extends Error {}

export class StreamDeleted extends Error {}

/** Its message is one line that names the cause, and holds no password. */
export class StoreUnavailable extends Error {}

/** The store no longer has a record that it once had. What was built on that record no longer holds. */
export class HistoryLost extends StoreUnavailable {
  constructor(stream: string, revision: number) {
    super(
      `ACKNOWLEDGED WRITES ARE GONE: the store no longer has record ${revision} of campaign ${stream}, and may ` +
        'lack earlier ones. It has failed over to a replica that was behind, or been put back from a backup.',
    );
  }
}

/** The store did not answer within the time that a call may take. */
export class StoreTimedOut extends StoreUnavailable {}
