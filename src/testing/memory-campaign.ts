import { Unstorable } from '../campaigns/snapshots/image/contents.js';
import { readImage } from '../campaigns/snapshots/image/read-image.js';
import { writeImage } from '../campaigns/snapshots/image/write-image.js';
import type { Game } from '../engine/game.js';
import { picked } from '../engine/lists.js';
import type { Entry } from '../engine/timeline/entry.js';
import { History } from '../engine/timeline/history.js';
import type { Rewrite } from '../engine/timeline/rewrite.js';
import type { ReadEntries, Timeline } from '../engine/timeline/timeline.js';
import { asStored } from './as-stored.js';

type Change = { readonly entry: Entry } | { readonly rewrite: Rewrite };

/** A campaign's timeline over a log in memory, which holds what a store would. */
export class MemoryCampaign {
  /** The record of revision n is at n - 1. */
  readonly log: Change[] = [];
  history: History;

  constructor(readonly game: Game) {
    this.history = History.empty(game);
  }

  get timeline(): Timeline {
    return this.history.timeline;
  }

  get nextRevision(): number {
    return this.log.length + 1;
  }

  readonly read: ReadEntries = (slots) =>
    Promise.resolve(
      picked(slots, ({ revision, index }) => {
        const change = this.log[revision - 1];
        return change && ('entry' in change ? change.entry : change.rewrite.entries[index]);
      }),
    );

  entries(): Promise<Entry[]> {
    return this.read(this.timeline.slots.between());
  }

  /** The entries that a rewrite would leave. It is not kept. */
  async entriesAfter(rewrite: Rewrite): Promise<Entry[]> {
    const { slots } = this.history.rewrite(this.log.push({ rewrite }), rewrite).timeline;
    const entries = await this.read(slots.between());
    this.log.pop();
    return entries;
  }

  /** Goes on from a snapshot of its history, if that can have one. */
  async restart(): Promise<void> {
    const { game, history } = this;
    const pause = (): Promise<void> => Promise.resolve();
    try {
      this.history = await readImage<History>(await writeImage(history, game, pause), game, pause);
    } catch (error) {
      if (!(error instanceof Unstorable)) throw error;
    }
  }

  async append(change: Change): Promise<void> {
    const revision = this.log.push(asStored(change));
    const next =
      'entry' in change ? this.history.play(revision, change.entry) : this.history.rewrite(revision, change.rewrite);
    this.history = await next.folded(this.read);
  }
}
