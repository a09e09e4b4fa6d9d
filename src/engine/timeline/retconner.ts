import type { Intent, StoryMode } from './entry.js';
import { insertedId } from './entry-id.js';
import { retconId } from './rewrite.js';

/** A retcon in the making, which signs the entries that it adds. A preview signs them as its commit will. */
export class Retconner {
  readonly retcon: string;
  private added = 0;

  constructor(
    /** The GM who makes it. */
    readonly author: string,
    /** The revision that it will be. */
    readonly revision: number,
    /** None, if conflicts are only to be repaired. */
    readonly mode: StoryMode | undefined,
    private readonly seedFor: (entry: string) => string | undefined,
  ) {
    this.retcon = retconId(revision);
  }

  /** All of a new entry but what it asks for. */
  sign(place: number, time: string): Omit<Intent, 'command' | 'pins'> {
    const { author, revision, retcon } = this;
    const id = insertedId(place, revision, this.added++);
    return { id, author, time, seed: this.seedFor(id), retcon };
  }
}
