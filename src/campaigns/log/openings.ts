import { List } from 'immutable';
import { isShipped } from '../../engine/define/provenance.js';
import { bisect } from '../../engine/timeline/bisect.js';
import type { History } from '../../engine/timeline/history.js';
import type { Timeline } from '../../engine/timeline/timeline.js';
import { Unstorable } from '../snapshots/image/contents.js';
import { sharingWith } from '../snapshots/image/sharing.js';
import { yieldToOthers } from '../yield-to-others.js';
import type { Aggregate } from './aggregate.js';
import type { Campaign } from './campaign.js';
import { Memo, roomForMemos } from './memo.js';

/**
 * The state just after a deep rewrite. Whoever reads revision by revision would otherwise fold the whole story again at
 * each. It shares with the one before it all that the rewrite left as it was.
 */
interface Opening {
  readonly era: number;
  readonly length: number;
  readonly state: unknown;
}

interface Openings {
  /** By era. */
  readonly all: List<Opening>;
  readonly bytes: number;
}

/** Fewer entries than this are soon folded again. */
const DEEP = 256;
const BYTES_AN_OBJECT = 100;
const NONE: Openings = { all: List(), bytes: 0 };

const memo = new Memo<Openings>('openings');
/** Loads that have no room for another, or whose states can't be looked into. */
const full = new WeakSet<Campaign>();

const openingsOf = async (campaign: Campaign): Promise<Openings> => (await memo.get(campaign, '')) ?? NONE;

const countUpTo = ({ all }: Openings, last: number): number => bisect(all, ({ era }) => era > last);

function latestOf(openings: Openings, era: number): Opening | undefined {
  const count = countUpTo(openings, era);
  return count > 0 ? openings.all.get(count - 1) : undefined;
}

async function keep(campaign: Campaign, era: number, { game, length, state }: Timeline): Promise<void> {
  if (full.has(campaign)) return;
  const earlier = latestOf(await openingsOf(campaign), era);
  try {
    const { value, unshared } = await sharingWith(earlier?.state, state, !isShipped(game), yieldToOthers);
    const openings = await openingsOf(campaign);
    if (latestOf(openings, era)?.era === era) return;
    const bytes = openings.bytes + unshared * BYTES_AN_OBJECT;
    const more = { all: openings.all.insert(countUpTo(openings, era), { era, length, state: value }), bytes };
    if (bytes > roomForMemos(campaign) / 2) full.add(campaign);
    else memo.set(campaign, '', more, bytes, { value: more, entries: length });
  } catch (error) {
    if (!(error instanceof Unstorable)) throw error;
    full.add(campaign);
  }
}

/** For a rewrite that has just been stored, while its state is at hand. */
export async function keepOpening(campaign: Campaign, { history, revision }: Aggregate): Promise<void> {
  const { timeline } = history;
  if (timeline.length - history.sharedAt(revision) > DEEP) await keep(campaign, history.eraOf(revision), timeline);
}

function fromOpening(history: History, era: number, timeline: Timeline, opening: Opening | undefined): Timeline {
  if (!opening || opening.length > history.sharedBy(opening.era, era)) return timeline;
  return timeline.following(
    timeline.checkpoints.unbroken.backTo(opening.length).leapingTo(opening.length, opening.state),
  );
}

/** The timeline of a revision, with its state. A state before its last deep rewrite may take a long fold. */
export async function timelineAsOf(
  campaign: Campaign,
  { history, revision: head }: Aggregate,
  revision: number,
): Promise<Timeline> {
  const { past, read } = campaign;
  if (revision === head) return history.timeline;
  const era = history.eraOf(revision);
  let timeline = past.furthest(history, era, history.at(revision), true);
  if (timeline.backlog > 1 && era < history.eraOf(head))
    timeline = fromOpening(history, era, timeline, latestOf(await openingsOf(campaign), era));
  const opening =
    era > 0 && timeline.backlog > DEEP
      ? history.at(history.beginningOf(era)).following(timeline.checkpoints)
      : undefined;
  if (opening && opening.length - timeline.checkpoints.length > DEEP) {
    const folded = await opening.folded(read);
    await keep(campaign, era, folded);
    timeline = timeline.following(folded.checkpoints);
  }
  return past.folded(history, era, timeline);
}
