import type { GameEvent } from '../../engine/event-book.js';
import { noSuch } from '../../engine/commands/refusal.js';
import type { CharacterView, Ruleset } from '../../engine/game.js';
import { Sight, stateSeen } from '../../engine/secrets/sight.js';
import type { ReadEntries, Timeline } from '../../engine/timeline/timeline.js';
import { ServiceError } from '../../engine/errors.js';
import type { Seat } from '../access.js';
import type { Proposal } from '../log/campaign.js';
import type { Kept } from '../log/records.js';
import { type EntryView, viewEntry } from './entry-view.js';

/** "When" has two parts: just after which entry, and as the log stood at which revision. */
export interface Moment {
  readonly at?: string;
  readonly revision?: number;
}

/** The key under which a part of an answer holds the reading that it was taken from. JSON leaves it out. */
export const MOMENT = Symbol('moment');

const isOf = <State>(timeline: Timeline, { id }: Ruleset<State>): timeline is Timeline<State> =>
  timeline.ruleset.id === id;

/** A campaign as one viewer sees it at one moment. The past is shown by today's rights. */
export class Reading<State = unknown> {
  readonly sight: Sight;
  readonly read: ReadEntries;

  private constructor(
    readonly seat: Seat,
    readonly revision: number,
    /** Up to the moment. */
    readonly timeline: Timeline<State>,
    /** The record of a dry run, which is not in the log. */
    readonly unwritten?: Kept,
  ) {
    const { snapshot, viewer, campaign } = seat;
    this.sight = Sight.of(snapshot.ruleset, viewer, snapshot.history.timeline.state, timeline.state);
    this.read = unwritten ? campaign.records.entries(new Map([[unwritten.revision, unwritten]])) : campaign.read;
  }

  static async of(seat: Seat, { at, revision = seat.snapshot.revision }: Moment = {}): Promise<Reading> {
    const { snapshot, campaign } = seat;
    if (revision < 1 || revision > snapshot.revision) {
      throw new ServiceError(
        'NOT_FOUND',
        `There is no revision ${revision}. The campaign is at ${snapshot.revision}.`,
        { field: 'revision' },
      );
    }
    const position = at === undefined ? undefined : snapshot.history.at(revision).positionOf(at);
    if (at !== undefined && position === undefined) throw noSuch('entry', at);
    const timeline = await campaign.timelineAt(snapshot, revision, position === undefined ? undefined : position + 1);
    const reading = new Reading(seat, revision, timeline);
    if (at !== undefined && !reading.sight.isGm && !(await reading.entry(at))) throw noSuch('entry', at);
    return reading;
  }

  static ofProposal(seat: Seat, { snapshot, kept }: Proposal): Reading {
    return new Reading(seat.after(snapshot), snapshot.revision, snapshot.history.timeline, kept);
  }

  get ruleset(): Ruleset<State> {
    return this.timeline.ruleset;
  }

  get state(): State {
    return this.seen(this.timeline.state);
  }

  /** Any state of this campaign's past, without what was written to NPCs while they were hidden from the viewer. */
  seen(then: State): State {
    const { viewer, snapshot } = this.seat;
    const { timeline: today } = snapshot.history;
    if (!isOf(today, this.ruleset)) throw new Error('A campaign never changes its ruleset.');
    return stateSeen(this.ruleset, viewer, today.state, then);
  }

  /** The same viewer's reading of another settled timeline of this campaign. */
  over(timeline: Timeline<State>, revision = this.revision): Reading<State> {
    return new Reading(this.seat, revision, timeline, this.unwritten);
  }

  /** For what only one ruleset has. */
  plays<Other, Event extends GameEvent>(ruleset: Ruleset<Other, Event>): this is Reading<Other> {
    return this.ruleset.id === ruleset.id;
  }

  character(id: string): CharacterView | undefined {
    return this.ruleset.viewCharacter(this.state, id, this.sight);
  }

  fight(id: string): object | undefined {
    return this.ruleset.fights?.view(this.state, id, this.sight);
  }

  async entry(id: string): Promise<EntryView | undefined> {
    const entry = await this.timeline.find(id, this.read);
    return entry && viewEntry(entry, this);
  }
}
