import type { Limits } from '../../../engine/limits.js';
import { sizeOf } from '../../../engine/queries/size.js';
import type { EntryView } from '../../reading/entry-view.js';

/**
 * How much one page of a search may look through. It counts places and what is shown, and never time or what is
 * stored, since where a page ends would then tell of secrets.
 */
export class Effort {
  private entriesLeft: number;
  private bytesLeft: number;

  constructor(limits: Limits) {
    this.entriesLeft = limits.get('searchedEntries');
    this.bytesLeft = limits.get('searchedBytes');
  }

  /** Counts one entry, and says whether that was the last. */
  isSpentBy(view: EntryView | undefined): boolean {
    this.entriesLeft--;
    if (view) this.bytesLeft -= sizeOf(view, this.bytesLeft);
    return this.entriesLeft <= 0 || this.bytesLeft <= 0;
  }
}
