import type { Inquiry } from '../../engine/analytics/scope.js';
import { seeEntry, type SeenEntry, type Viewpoint } from '../../engine/analytics/seen-entry.js';
import { present } from '../../engine/lists.js';
import { Sight } from '../../engine/secrets/sight.js';
import { placeOf } from '../../engine/timeline/entry-id.js';
import type { Slots } from '../../engine/timeline/slots.js';
import { nightDuring, nightsOf } from '../play/nights.js';
import { viewEntry } from '../reading/entry-view.js';
import { Reading } from '../reading/reading.js';
import { yieldToOthers } from '../yield-to-others.js';
import { isFirstPlayed, scopeOf } from './question.js';

function slotsOf({ timeline, access, revision }: Reading, question: Inquiry): Slots {
  if (!isFirstPlayed(question)) return timeline.slots;
  const slots = access.campaign.past.asFirstPlayed(access.aggregate.history, revision);
  const last = question.at === undefined ? Infinity : placeOf(question.at);
  return slots.upTo(slots.sizeAt(last));
}

/** The entries that a question is about, as one viewer sees them. */
export class Story<State> {
  readonly slots: Slots;
  private readonly viewpoint: Viewpoint<State>;

  constructor(
    private readonly reading: Reading<State>,
    private readonly question: Inquiry,
  ) {
    const { game, access } = reading;
    const { history, game: rules } = access.aggregate;
    const nights = nightsOf(reading);
    this.slots = slotsOf(reading, question);
    this.viewpoint = {
      game,
      scope: scopeOf(reading, question),
      // As first played, it can hold characters who are not on the reading's timeline.
      sightAt: (state) =>
        isFirstPlayed(question) ? Sight.of(rules, access.viewer, history.timeline.state, state) : reading.sight,
      seen: (state) => reading.seen(state),
      authorOf: (entry, sight) =>
        sight.isGm ? (entry.author ?? undefined) : viewEntry(entry, { game, sight, access })?.author?.id,
      gameNightOf: ({ id }) => nightDuring(nights, placeOf(id))?.id ?? null,
    };
  }

  /** The seen entries after the first so many, with the state that those left if it is at hand. It yields as it goes. */
  async *seenEntries(from = 0, known?: State): AsyncGenerator<SeenEntry<State>[]> {
    const { timeline, read } = this.reading;
    let [step, state] = [from, known];
    for await (const page of timeline.branch(this.slots, 0).pages(read, from)) {
      const seenEntries = [];
      for (const entry of page) {
        const before = state !== undefined && this.followsOn(step) ? state : await this.stateBefore(step);
        const staged = seeEntry(this.viewpoint, before, entry, ++step);
        seenEntries.push(staged.seenEntry);
        state = staged.state;
      }
      await yieldToOthers();
      yield seenEntries;
    }
  }

  /** Who gave an entry that a state refers to, if the viewer may know. */
  async authorOf(id: string, sight: Sight): Promise<string | undefined> {
    const { timeline, read, access } = this.reading;
    const slot = isFirstPlayed(this.question)
      ? access.aggregate.history.versionsOf(id)[0]?.slot
      : timeline.slots.get(timeline.locate(id) ?? Infinity);
    const [entry] = await read(present(slot));
    return entry && this.viewpoint.authorOf(entry, sight);
  }

  /** As first played, each entry met the timeline of its own revision, which a rewrite may just have changed. */
  private followsOn(position: number): boolean {
    if (!isFirstPlayed(this.question)) return true;
    return this.slots.get(position)?.revision === (this.slots.get(position - 1)?.revision ?? 0) + 1;
  }

  private async stateBefore(position: number): Promise<State> {
    const { timeline, read, access, game } = this.reading;
    if (!isFirstPlayed(this.question)) return timeline.stateAfter(position, read);
    const then = await Reading.asOf(access, (this.slots.get(position)?.revision ?? 2) - 1);
    if (!then.plays(game)) throw new Error('A campaign never changes its ruleset.');
    return then.state;
  }
}
