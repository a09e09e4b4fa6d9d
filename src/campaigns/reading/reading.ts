import type { CharacterView } from '../../engine/characters/character-fields.js';
import { noSuch } from '../../engine/commands/refusal.js';
import { ServiceError } from '../../engine/errors.js';
import type { GameEvent } from '../../engine/event-book.js';
import type { Game } from '../../engine/game.js';
import { Sight, stateSeen } from '../../engine/secrets/sight.js';
import type { Subject } from '../../engine/timeline/entry-index.js';
import type { Runs } from '../../engine/timeline/runs.js';
import type { ReadEntries, Timeline } from '../../engine/timeline/timeline.js';
import type { Access } from '../access.js';
import type { Aggregate } from '../log/aggregate.js';
import type { Proposal } from '../log/campaign.js';
import { timelineAsOf } from '../log/openings.js';
import type { LoggedRecord } from '../log/records.js';
import { type EntryView, viewEntry } from './entry-view.js';
import { withPublicNote } from './public-note.js';

/** "When" has two parts: just after which entry, and as the log stood at which revision. */
export interface Moment {
  readonly at?: string;
  readonly revision?: number;
}

/** The key under which a part of an answer holds the reading that it was taken from. JSON leaves it out. */
export const MOMENT = Symbol('moment');

const isOf = <State>(timeline: Timeline, { id }: Game<State>): timeline is Timeline<State> => timeline.game.id === id;

export function requireKnownRevision({ revision: head }: Aggregate, revision: number): number {
  if (revision >= 1 && revision <= head) return revision;
  throw new ServiceError('NOT_FOUND', `There is no revision ${revision}. The campaign is at ${head}.`, {
    field: 'revision',
  });
}

/** A campaign as one viewer sees it at one moment. The past is shown by today's rights. */
export class Reading<State = unknown> {
  readonly sight: Sight;
  readonly read: ReadEntries;

  private constructor(
    readonly access: Access,
    readonly revision: number,
    /** Up to the moment. */
    readonly timeline: Timeline<State>,
    /** The record of a dry run, which is not in the log. */
    readonly unwritten?: LoggedRecord,
  ) {
    const { aggregate, viewer, campaign } = access;
    this.sight = Sight.of(aggregate.game, viewer, aggregate.history.timeline.state, timeline.state);
    this.read = unwritten ? campaign.records.entries(new Map([[unwritten.revision, unwritten]])) : campaign.read;
  }

  static async of(access: Access, { at, revision = access.aggregate.revision }: Moment = {}): Promise<Reading> {
    const { aggregate, campaign } = access;
    requireKnownRevision(aggregate, revision);
    const position = at === undefined ? undefined : aggregate.history.at(revision).positionOf(at);
    if (at !== undefined && position === undefined) throw noSuch('entry', at);
    const timeline = await campaign.timelineAt(aggregate, revision, position === undefined ? undefined : position + 1);
    const reading = new Reading(access, revision, timeline);
    if (at !== undefined && !reading.sight.isGm && !(await reading.entry(at))) throw noSuch('entry', at);
    return reading;
  }

  /** For a reader who goes from one revision to the next, and needs only the state that each left. */
  static async asOf(access: Access, revision: number): Promise<Reading> {
    const { aggregate, campaign } = access;
    return new Reading(
      access,
      revision,
      await timelineAsOf(campaign, aggregate, requireKnownRevision(aggregate, revision)),
    );
  }

  static ofProposal(access: Access, { aggregate, logged }: Proposal): Reading {
    return new Reading(access.after(aggregate), aggregate.revision, aggregate.history.timeline, logged);
  }

  get game(): Game<State> {
    return this.timeline.game;
  }

  get state(): State {
    return this.seen(this.timeline.state);
  }

  /** Any state of this campaign's past, without what was written to NPCs while they were hidden from the viewer. */
  seen(then: State): State {
    const { viewer, aggregate } = this.access;
    const { timeline: today } = aggregate.history;
    if (!isOf(today, this.game)) throw new Error('A campaign never changes its ruleset.');
    return stateSeen(this.game, viewer, today.state, then);
  }

  /** The same viewer's reading of another folded timeline of this campaign. */
  over(timeline: Timeline<State>, revision = this.revision): Reading<State> {
    return new Reading(this.access, revision, timeline, this.unwritten);
  }

  /** For what only one game has. */
  plays<Other, Event extends GameEvent>(game: Game<Other, Event>): this is Reading<Other> {
    return this.game.id === game.id;
  }

  character(id: string): CharacterView | undefined {
    return this.game.viewCharacter(this.state, id, this.sight);
  }

  fight(id: string): object | undefined {
    return this.game.fights?.view(this.state, id, this.sight);
  }

  /** Where to look for the entries of a fight or a character. Nothing, if they may be anywhere. */
  placesOf(subject: Subject): Readonly<Runs> | undefined {
    return this.unwritten ? undefined : this.access.campaign.entryIndex.placesOf(subject);
  }

  /** The entry that a reference names, such as that of a wound, even if it has since been moved. */
  referredTo(id: string): Promise<EntryView | undefined> {
    const { timeline } = this;
    return this.entry(timeline.slots.get(timeline.locate(id) ?? Infinity)?.id ?? id);
  }

  async entry(id: string): Promise<EntryView | undefined> {
    const entry = await this.timeline.find(id, this.read);
    const view = entry && viewEntry(entry, this);
    return view && this.noted(view);
  }

  /** The view of an entry of this timeline, with its public note. */
  noted(view: EntryView): Promise<EntryView> {
    return withPublicNote(view, this.timeline, this);
  }
}
