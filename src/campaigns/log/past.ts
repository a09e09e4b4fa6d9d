import { LRUCache } from 'lru-cache';
import { sum } from '../../engine/lists.js';
import { STRIDE } from '../../engine/timeline/checkpoints.js';
import type { History } from '../../engine/timeline/history.js';
import type { Slots } from '../../engine/timeline/slots.js';
import type { ReadEntries, Timeline } from '../../engine/timeline/timeline.js';
import { weightOfFold, weightOfSlots } from './weight.js';

/** The story as it was first played, at one revision. */
interface FirstPlayed {
  readonly era: number;
  readonly revision: number;
  readonly slots: Slots;
}

const hasLeapt = ({ checkpoints }: Timeline): boolean => checkpoints.unbroken !== checkpoints;

/** What was last worked out of the timelines that rewrites have replaced, so that reading on in them begins from there. */
export class Past {
  /** By era. */
  private readonly folds = new LRUCache<number, Timeline>({ max: 2 });
  private firstPlayed: FirstPlayed | undefined;

  constructor(
    private readonly read: ReadEntries,
    private readonly onGrowth: () => void,
  ) {}

  /** At worst, a past timeline shares nothing with the present one. */
  get weight(): number {
    return sum([...this.folds.values()].map(weightOfFold)) + weightOfSlots(this.firstPlayed?.slots.size ?? 0);
  }

  keep(era: number, folded: Timeline): void {
    this.folds.set(era, folded);
  }

  /** A timeline of an era, folded as far as what is at hand allows. One that has leapt lacks checkpoints on the way. */
  furthest(history: History, era: number, wanted: Timeline, mayLeap: boolean): Timeline {
    return [...this.folds].reduce((best, [known, { checkpoints }]) => {
      const usable = mayLeap ? checkpoints : checkpoints.unbroken;
      return best.following(usable.backTo(history.sharedBy(known, era)));
    }, wanted);
  }

  /** Folds the rest of such a timeline, and keeps it if its era is over. */
  async folded(history: History, era: number, wanted: Timeline): Promise<Timeline> {
    const folded = await wanted.folded(this.read);
    const known = this.folds.get(era);
    // One that leapt serves fewer readers, so it gives way to any that took a fold of its own.
    const isBetter =
      folded.length > (known?.length ?? 0) || (known !== undefined && hasLeapt(known) && wanted.backlog > STRIDE);
    if (isBetter && era < history.eraOf(Infinity)) {
      this.folds.set(era, folded);
      this.onGrowth();
    }
    return folded;
  }

  /** Until the next rewrite, that story is only added to. */
  asFirstPlayed(history: History, revision: number): Slots {
    const era = history.eraOf(revision);
    const known = this.firstPlayed?.era === era ? this.firstPlayed : undefined;
    if (known && revision <= known.revision) return known.slots.upTo(known.slots.sizeAt(revision));
    const { slots: now } = history.at(revision);
    const slots = known?.slots.followedBy(now, now.sizeAt(known.revision)) ?? history.asFirstPlayed(revision);
    this.firstPlayed = { era, revision, slots };
    this.onGrowth();
    return slots;
  }
}
