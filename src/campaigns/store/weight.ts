import { placeOf } from '../../timeline/entry-id.js';
import type { Kept } from './records.js';

/** A slot, and a record's share of the checkpoints. */
const BYTES_A_RECORD = 250;
const BYTES_A_KEY = 150;
const BYTES_A_POINTER = 10;
/** A record that is no move, such as a sheet, may live on in the state in full. */
const LARGEST_MOVE = 1024;

/** An estimate of the memory that a campaign holds because of one record. */
export function weightOf({ record, revision, bytes }: Kept): number {
  const own = BYTES_A_RECORD + (record.credentials?.idempotencyKey === undefined ? 0 : BYTES_A_KEY);
  if (record.type !== 'Rewritten') return own + (bytes > LARGEST_MOVE ? 2 * bytes : 0);
  // The timeline that it replaced is kept, from the first edit on.
  const { edits, entries } = record.rewrite;
  const depth = Math.max(0, ...edits.map(({ entry }) => revision - placeOf(entry)));
  return own + entries.length * BYTES_A_RECORD + depth * BYTES_A_POINTER;
}
