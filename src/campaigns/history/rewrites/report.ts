import type { Difference } from '../../../engine/differences/difference.js';
import { ServiceError } from '../../../engine/errors.js';
import { LARGEST_PAGE, type PageInfo } from '../../../engine/queries/page.js';
import { Room } from '../../../engine/queries/size.js';
import type { CharacterChange, FightChange } from '../../../engine/timeline/consequences.js';
import type { SlotChange } from '../../../engine/timeline/diff.js';
import { type Conflict, isRetcon, retconId } from '../../../engine/timeline/rewrite.js';
import { joined } from '../../../engine/wording.js';
import type { CommandView } from '../../reading/entry-view.js';
import { cursorAt, parseCursor } from '../../reading/paging.js';
import type { Reading } from '../../reading/reading.js';
import { compare, type EntryChange, Rewritten } from './rewritten.js';
import { tellSettling } from './settling.js';
import { summarise } from './summary.js';
import { type UnfinishedFight, unfinishedFights } from './unfinished.js';

/** A dry run's cursors go on working in the report of the retcon, once it is made. */
export const REPORT_LIST = 'retconReport';

export interface ConflictView extends Conflict {
  readonly reason: string;
  readonly rule: string | null;
  readonly repairs: readonly CommandView[];
  readonly text: string;
}

export interface RewriteReport {
  readonly id: string | null;
  readonly revision: number;
  readonly summary: string;
  readonly conflicts: readonly ConflictView[];
  readonly unfinishedFights: readonly UnfinishedFight[];
  readonly changes: {
    readonly characters: readonly CharacterChange[];
    readonly fights: readonly FightChange[];
    readonly entries: readonly EntryChange[];
    readonly differences: readonly Difference[];
  };
  readonly totals: Readonly<Record<'conflicts' | 'characters' | 'fights' | 'entries' | 'differences', number>>;
  readonly pageInfo: PageInfo;
}

async function describeConflict({ before, after }: Rewritten, conflict: Conflict): Promise<ConflictView> {
  const [was, is] = [await before.entry(conflict.entry), await after.entry(conflict.entry)];
  const repaired = after.game.events.narrate(is?.events.filter(({ isRepair }) => isRepair) ?? [], (id) =>
    after.sight.nameOf(id),
  );
  const reasons: Record<Conflict['kind'], string> = {
    VOIDED: `It no longer applies. ${is?.voidReason?.message ?? ''}`,
    REPAIRED: `It applies only if this happened first: ${repaired}`,
    TRIMMED: `It applies without ${joined(is?.leftOut ?? [])}.`,
    BROUGHT_BACK: was?.isTrimmed ? 'It was trimmed, and is whole again.' : 'It was void, and applies again.',
    RULES_CHANGED: "Today's rules resolve it differently from its record, even without the edit.",
  };
  const text = (was?.isVoid === false ? was : is)?.text ?? '';
  return {
    ...conflict,
    reason: reasons[conflict.kind],
    rule: is?.voidReason?.rule ?? null,
    repairs: is?.repairs ?? [],
    text,
  };
}

async function describeEntry(rewritten: Rewritten, slot: SlotChange): Promise<EntryChange> {
  const { before, after, ...change } = await rewritten.describe(slot);
  return {
    ...change,
    before: before && (await rewritten.before.noted(before)),
    after: after && (await rewritten.after.noted(after)),
  };
}

/** What a rewrite changed, or would change. Its lists are paged together. */
export async function reportOn(
  after: Reading,
  { first = LARGEST_PAGE, after: cursor }: { first?: number; after?: string },
): Promise<RewriteReport> {
  after.access.requireGmView('see what a change to the timeline does');
  const rewritten = await Rewritten.at(after);
  const { rewrite, before, slots } = rewritten;
  const place = cursor === undefined ? undefined : parseCursor(REPORT_LIST, cursor, 'after');
  if (place && place.revision !== before.revision) {
    throw new ServiceError(
      'STALE_REVISION',
      'That cursor is from a preview of another revision. Preview again from the start.',
      { field: 'after' },
    );
  }
  const start = place ? place.position + 1 : 0;

  const { characters, fights, differences, ends } = await compare(before, after, slots);
  const totals = {
    conflicts: rewrite.conflicts.length,
    characters: characters.length,
    fights: fights.length,
    entries: slots.length,
    differences: differences.length,
  };
  const conflicts = [];
  const entries = [];
  const longest = Math.max(...Object.values(totals));
  const room = new Room(after.access.campaign.host.limits.get('pageBytes'));
  let end = start;
  for (; end < start + first; end++) {
    const [unsettled, slot] = [rewrite.conflicts[end], slots[end]];
    const conflict = unsettled && (await describeConflict(rewritten, unsettled));
    const entry = slot && (await describeEntry(rewritten, slot));
    if (end < longest && !room.takes([conflict, entry, characters[end], fights[end], differences[end]])) break;
    if (conflict) conflicts.push(conflict);
    if (entry) entries.push(entry);
  }
  return {
    id: isRetcon(rewrite) && !after.unwritten ? retconId(after.revision) : null,
    revision: after.unwritten ? before.revision : after.revision,
    summary: summarise(differences, tellSettling(ends, rewrite, after.revision), totals.entries),
    conflicts,
    unfinishedFights: (await unfinishedFights(rewritten, ends, fights)).slice(start, end),
    changes: {
      characters: characters.slice(start, end),
      fights: fights.slice(start, end),
      entries,
      differences: differences.slice(start, end),
    },
    totals,
    pageInfo: {
      hasNextPage: end < longest,
      hasPreviousPage: start > 0,
      startCursor: cursorAt(REPORT_LIST, before.revision, start),
      endCursor: cursorAt(REPORT_LIST, before.revision, end - 1),
    },
  };
}
