import type { Inquiry } from '../../engine/analytics/scope.js';
import type { Statistic } from '../../engine/analytics/seen-entry.js';
import { STRIDE } from '../../engine/timeline/checkpoints.js';
import { placeOf } from '../../engine/timeline/entry-id.js';
import type { Reading } from '../reading/reading.js';
import { Memo } from '../log/memo.js';
import { isFirstPlayed, keyOf } from './question.js';
import { changedOrigins, type Standings, standingsOf } from './standings.js';
import { Story } from './story.js';

/** A statistic's value after the first so many entries. */
interface Mark<Value> {
  readonly length: number;
  readonly value: Value;
}

/** What one pass over a story left, for the next to go on from. */
interface Progress<State, Value> {
  readonly revision: number;
  /** How many entries the story had. */
  readonly length: number;
  readonly standings: Standings;
  /** Oldest first. The last is at the end of the story. */
  readonly marks: readonly Mark<Value>[];
  /** The timeline's own state at that end, so it takes no memory of its own. */
  readonly state: State | undefined;
}

const BYTES_A_STANDING = 150;
/** At most about this much of a value is replaced by one entry. */
const BYTES_AN_ENTRY = 200;

/**
 * Marks thin out with age: an undo goes back a little, and a deep retcon about twice as far as it must. Each is where the
 * timeline keeps a state, so going on from one folds nothing twice.
 */
const isWorthKeeping = (length: number, end: number): boolean =>
  length % Math.max(STRIDE, 2 ** Math.floor(Math.log2((end - length) / 2 + 1))) === 0;

/** A statistic that remembers how far it got for each viewer and filter, and folds only what has changed since. */
class Analysis<State, Value> {
  private readonly memo: Memo<Progress<State, Value>>;

  constructor(private readonly statistic: Statistic<State, Value>) {
    this.memo = new Memo(statistic.name && `statistic ${statistic.name}`);
  }

  async of(reading: Reading<State>, question: Inquiry): Promise<Value> {
    const { statistic, memo } = this;
    const { campaign, aggregate } = reading.access;
    const isPast = reading.revision < aggregate.revision || question.at !== undefined;
    const key = this.keyOf(reading, question, isPast);
    const progress =
      (await memo.get(campaign, key)) ?? (isPast ? await memo.get(campaign, this.keyOf(reading, question)) : undefined);
    const story = new Story(reading, question);
    const standings = standingsOf(reading, question);

    const valid = progress ? Math.min(story.slots.size, this.stillTrue(progress, reading, question, standings)) : 0;
    const kept = progress?.marks.filter(({ length }) => length <= valid) ?? [];
    const from = kept.at(-1) ?? { length: 0, value: statistic.start };
    const end = story.slots.size;
    const marks = kept.filter(({ length }) => length < end && isWorthKeeping(length, end));
    let { value } = from;
    for await (const seenEntries of story.seenEntries(
      from.length,
      from === progress?.marks.at(-1) ? progress.state : undefined,
    )) {
      for (const seenEntry of seenEntries) {
        if (seenEntry.seen.length > 0) value = statistic.add(value, seenEntry);
        if (seenEntry.step < end && isWorthKeeping(seenEntry.step, end)) marks.push({ length: seenEntry.step, value });
      }
    }
    marks.push({ length: end, value });

    const { revision, state } = reading;
    const done = { revision, length: end, standings, marks, state: isPast ? undefined : state };
    const lasting = isPast ? undefined : { value: { ...done, state: undefined }, entries: end - from.length };
    memo.set(campaign, key, done, this.weigh(done), lasting);
    return value;
  }

  /** The past is remembered apart, so that a look at it costs the present nothing. */
  private keyOf(reading: Reading<State>, question: Inquiry, isPast = false): string {
    const { history, revision: head } = reading.access.aggregate;
    // As first played, the story is only ever added to until the next rewrite.
    const telling = isPast ? [head, reading.revision, question.at] : [history.eraOf(head)];
    return JSON.stringify([keyOf(reading, question), isPast, isFirstPlayed(question) && telling]);
  }

  /** How many entries from the start are as they were in an earlier pass, and are seen as they were. */
  private stillTrue(
    progress: Progress<State, Value>,
    reading: Reading,
    question: Inquiry,
    standings: Standings,
  ): number {
    const { history } = reading.access.aggregate;
    // A pass from a later request may have got ahead of this one's aggregate.
    if (progress.revision > reading.access.aggregate.revision) return 0;
    const [from, to] = [Math.min(progress.revision, reading.revision), Math.max(progress.revision, reading.revision)];
    const rewrites = history.rewrites(history.eraOf(from)).filter((revision) => revision <= to);
    const origins = changedOrigins(progress.standings, standings);
    if (isFirstPlayed(question)) return origins.length === 0 && rewrites.length === 0 ? progress.length : 0;
    const { timeline } = reading;
    const seenAlike = origins.reduce(
      (least, origin) => Math.min(least, timeline.locate(origin) ?? timeline.positionAt(placeOf(origin))),
      progress.length,
    );
    return rewrites.reduce((least, revision) => Math.min(least, history.sharedAt(revision)), seenAlike);
  }

  private weigh({ marks, standings }: Progress<State, Value>): number {
    const values = marks.reduce((bytes, { length, value }, index) => {
      const unshared = ((marks[index + 1]?.length ?? Infinity) - length) * BYTES_AN_ENTRY;
      return bytes + Math.min(this.statistic.weigh(value), unshared);
    }, 0);
    return values + standings.size * BYTES_A_STANDING;
  }
}

const analyses = new WeakMap<object, Analysis<unknown, unknown>>();

/** A statistic's value for one viewer and inquiry. Each statistic remembers its own progress. */
export function analyse<State, Value>(
  reading: Reading<State>,
  statistic: Statistic<State, Value>,
  inquiry: Inquiry,
): Promise<Value>;
export function analyse(reading: Reading, statistic: Statistic<unknown, unknown>, inquiry: Inquiry): Promise<unknown> {
  const analysis = analyses.get(statistic) ?? new Analysis(statistic);
  analyses.set(statistic, analysis);
  return analysis.of(reading, inquiry);
}
