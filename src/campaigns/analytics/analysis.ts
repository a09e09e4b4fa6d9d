import type { List } from 'immutable';
import type { Study } from '../../engine/analytics/scene.js';
import { placeOf } from '../../engine/timeline/entry-id.js';
import type { Slot } from '../../engine/timeline/timeline.js';
import { STRIDE } from '../../engine/timeline/trail.js';
import type { Reading } from '../reading/reading.js';
import { Memo } from './memo.js';
import { isFirstPlayed, keyOf, type Question } from './question.js';
import { firstChangedOrigin, standingsOf, type Standings } from './standings.js';
import { Story } from './story.js';

/** A study's value after the first so many entries. */
interface Mark<Value> {
  readonly length: number;
  readonly value: Value;
}

/** What one pass over a story left, for the next to go on from. */
interface Pass<State, Value> {
  readonly revision: number;
  readonly slots: List<Slot>;
  readonly standings: Standings;
  /** Oldest first. The last is at the end of the story. */
  readonly marks: readonly Mark<Value>[];
  /** The timeline's own state at that end, so it takes no memory of its own. */
  readonly state: State | undefined;
}

const BYTES_A_STANDING = 150;
const BYTES_A_SLOT = 70;
/** At most about this much of a value is replaced by one entry. */
const BYTES_AN_ENTRY = 200;

/**
 * Marks thin out with age: an undo goes back a little, and a deep retcon about twice as far as it must. Each is where the
 * timeline keeps a state, so going on from one folds nothing twice.
 */
const isWorthKeeping = (length: number, end: number): boolean =>
  length % Math.max(STRIDE, 2 ** Math.floor(Math.log2((end - length) / 2 + 1))) === 0;

/** A study that remembers how far it got for each viewer and filter, and folds only what has changed since. */
export class Analysis<State, Value> {
  private readonly memo = new Memo<Pass<State, Value>>();

  constructor(private readonly study: Study<State, Value>) {}

  async of(reading: Reading<State>, question: Question): Promise<Value> {
    const { study, memo } = this;
    const { campaign, snapshot } = reading.seat;
    const isPast = reading.revision < snapshot.revision || question.at !== undefined;
    const key = this.keyOf(reading, question, isPast);
    const pass = memo.get(campaign, key) ?? (isPast ? memo.get(campaign, this.keyOf(reading, question)) : undefined);
    const earlier = pass && !isPast && pass.revision <= reading.revision ? pass : undefined;
    const story = new Story(reading, question, isFirstPlayed(question) ? earlier : undefined);
    const standings = standingsOf(reading, question);

    const valid = pass ? Math.min(story.slots.size, this.stillTrue(pass, reading, question, standings)) : 0;
    const kept = pass?.marks.filter(({ length }) => length <= valid) ?? [];
    const from = kept.at(-1) ?? { length: 0, value: study.start };
    const end = story.slots.size;
    const marks = kept.filter(({ length }) => length < end && isWorthKeeping(length, end));
    let { value } = from;
    for await (const scenes of story.scenes(from.length, from === pass?.marks.at(-1) ? pass.state : undefined)) {
      for (const scene of scenes) {
        if (scene.seen.length > 0) value = study.add(value, scene);
        if (scene.step < end && isWorthKeeping(scene.step, end)) marks.push({ length: scene.step, value });
      }
    }
    marks.push({ length: end, value });

    const { revision, state } = reading;
    const done = { revision, slots: story.slots, standings, marks, state: isPast ? undefined : state };
    memo.set(campaign, key, done, this.weigh(done, isPast || isFirstPlayed(question)));
    return value;
  }

  /** The past is remembered apart, so that a look at it costs the present nothing. */
  private keyOf(reading: Reading<State>, question: Question, isPast = false): string {
    const { history, revision: head } = reading.seat.snapshot;
    // As first played, the story is only ever added to until the next rewrite.
    const telling = isPast ? [head, reading.revision, question.at] : [history.eraOf(head)];
    return JSON.stringify([keyOf(reading, question), isPast, isFirstPlayed(question) && telling]);
  }

  /** How many entries from the start are as they were in an earlier pass, and are seen as they were. */
  private stillTrue(pass: Pass<State, Value>, reading: Reading, question: Question, standings: Standings): number {
    const { history } = reading.seat.snapshot;
    // A pass from a later request may have got ahead of this one's snapshot.
    if (pass.revision > reading.seat.snapshot.revision) return 0;
    const [from, to] = [Math.min(pass.revision, reading.revision), Math.max(pass.revision, reading.revision)];
    const rewrites = history.rewrites(history.eraOf(from)).filter((revision) => revision <= to);
    const origin = firstChangedOrigin(pass.standings, standings);
    if (isFirstPlayed(question)) return origin === undefined && rewrites.length === 0 ? pass.slots.size : 0;
    const seenAlike = origin === undefined ? pass.slots.size : reading.timeline.positionAt(placeOf(origin));
    return rewrites.reduce((least, revision) => Math.min(least, history.sharedAt(revision)), seenAlike);
  }

  private weigh({ marks, standings, slots }: Pass<State, Value>, hasOwnSlots: boolean): number {
    const values = marks.reduce((bytes, { length, value }, index) => {
      const unshared = ((marks[index + 1]?.length ?? Infinity) - length) * BYTES_AN_ENTRY;
      return bytes + Math.min(this.study.weigh(value), unshared);
    }, 0);
    return values + standings.size * BYTES_A_STANDING + (hasOwnSlots ? slots.size * BYTES_A_SLOT : 0);
  }
}
