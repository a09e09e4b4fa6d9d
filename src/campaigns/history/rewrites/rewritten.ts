import { Ends } from '../../../engine/differences/ends.js';
import { Sight } from '../../../engine/secrets/sight.js';
import { type Consequences, consequences } from '../../../engine/timeline/consequences.js';
import { changedSlots, type SlotChange } from '../../../engine/timeline/diff.js';
import type { History } from '../../../engine/timeline/history.js';
import type { Rewrite } from '../../../engine/timeline/rewrite.js';
import { clipped } from '../../../engine/wording.js';
import { timelineAsOf } from '../../log/openings.js';
import { type EntryView, nameMember, viewEntry } from '../../reading/entry-view.js';
import type { Reading } from '../../reading/reading.js';
import { yieldToOthers } from '../../yield-to-others.js';

export const ENTRY_CHANGES = [
  'AMENDED',
  'INSERTED',
  'STRUCK',
  'VOIDED',
  'BROUGHT_BACK',
  'RESOLVED_DIFFERENTLY',
] as const;

export interface EntryChange {
  readonly entry: string;
  readonly change: (typeof ENTRY_CHANGES)[number];
  readonly before: EntryView | null;
  readonly after: EntryView | null;
}

/** Every feed of a campaign asks at once, and they share one walk. */
const walks = new WeakMap<Rewrite, Promise<SlotChange[]>>();

export function slotsChangedBy(rewrite: Rewrite, history: History, revision: number): Promise<SlotChange[]> {
  // What comes after the last splice is as it was.
  const [at = Infinity, removed = 0] = rewrite.splices.at(-1) ?? [];
  const walk =
    walks.get(rewrite) ??
    changedSlots(
      history.at(revision - 1),
      history.at(revision),
      history.sharedAt(revision),
      yieldToOthers,
      at + removed,
    );
  walks.set(rewrite, walk);
  return walk;
}

/** How the ends of a reading and of the one that a rewrite made of it differ. It is for GMs: it keeps no secret. */
export async function compare(
  before: Reading,
  after: Reading,
  known?: readonly SlotChange[],
): Promise<Consequences & { ends: Ends }> {
  const { history, roster } = after.access.aggregate;
  const shared = history.sharedAt(after.revision);
  const slots = known ?? (await changedSlots(before.timeline, after.timeline, shared, yieldToOthers));
  const ends = new Ends(after.game, before.state, after.state, (id) => clipped(nameMember(roster, id)?.name ?? id, 40));
  const divergence = { before: before.timeline, after: after.timeline, shared, slots };
  return { ends, ...(await consequences(divergence, ends, after.read, yieldToOthers)) };
}

/** The two sides of the rewrite that a reading's revision made. */
export class Rewritten {
  private constructor(
    readonly rewrite: Rewrite,
    readonly before: Reading,
    readonly after: Reading,
    readonly slots: readonly SlotChange[],
  ) {}

  /** With `ENDS`, only the states at the ends of the two timelines are sure to be at hand. */
  static async at(after: Reading, needs: 'ENDS' | 'EVERY_STATE' = 'EVERY_STATE'): Promise<Rewritten> {
    const { access, revision, unwritten } = after;
    const { record } = unwritten ?? (await access.campaign.records.get(revision));
    if (record.type !== 'Rewritten') throw new Error(`Revision ${revision} is no rewrite.`);
    const { campaign, aggregate } = access;
    const replaced =
      needs === 'ENDS' ? timelineAsOf(campaign, aggregate, revision - 1) : campaign.timelineAt(aggregate, revision - 1);
    const before = after.over(await replaced, revision - 1);
    return new Rewritten(
      record.rewrite,
      before,
      after,
      await slotsChangedBy(record.rewrite, access.aggregate.history, revision),
    );
  }

  /** As the viewer sees it today, or by the rights that each side gave them while it stood. */
  async describe({ id, before: was, after: is }: SlotChange, rights: 'TODAY' | 'THEN' = 'TODAY'): Promise<EntryChange> {
    const view = async (reading: Reading, slot: SlotChange['before']): Promise<EntryView | null> => {
      const { game, access, state } = reading;
      const sight = rights === 'TODAY' ? reading.sight : Sight.of(game, access.viewer, state);
      const [entry] = slot ? await reading.read([slot]) : [];
      return (entry && viewEntry(entry, { game, access, sight })) ?? null;
    };
    const [before, after] = [await view(this.before, was), await view(this.after, is)];
    return { entry: id, change: this.kindOf(id, before, after), before, after };
  }

  private kindOf(id: string, before: EntryView | null, after: EntryView | null): EntryChange['change'] {
    if (!before) return 'INSERTED';
    if (!after) return 'STRUCK';
    if (this.rewrite.edits.some(({ entry }) => entry === id)) return 'AMENDED';
    if (before.isVoid !== after.isVoid) return after.isVoid ? 'VOIDED' : 'BROUGHT_BACK';
    return 'RESOLVED_DIFFERENTLY';
  }
}
