import type { GameEvent } from '../event-book.js';
import type { GameRules } from '../game-rules.js';
import { picked } from '../lists.js';
import type { Sight } from '../secrets/sight.js';
import { type Entry, stampFor } from '../timeline/entry.js';
import { birthOf, playedId } from '../timeline/entry-id.js';
import { sightOfEntry } from '../timeline/sight-of-entry.js';
import type { Scope, Setting } from './scope.js';

/** One event as a viewer sees it. Of the states around it, only what is open to them may be read. */
export interface SeenEvent<State, Event = GameEvent> extends Setting {
  readonly event: Event;
  readonly before: State;
  readonly after: State;
  readonly isRepair: boolean;
}

/** One entry as a viewer sees it. */
export interface SeenEntry<State> {
  readonly game: GameRules<State>;
  readonly sight: Sight;
  readonly scope: Scope;
  readonly entry: Pick<Entry, 'id' | 'time' | 'retcon'> & {
    readonly command: string;
    readonly turn?: number;
    readonly isMove: boolean;
    readonly isInserted: boolean;
  };
  /** Its place on the timeline, counted from 1. */
  readonly step: number;
  /** The member who gave the command, if the viewer may know. */
  author(): string | undefined;
  readonly seen: readonly SeenEvent<State>[];
  /** Those of `seen` that happened when and where the filter asks. Whose they are is for each statistic to say. */
  readonly counted: readonly SeenEvent<State>[];
}

/** A question that is answered by one pass over the story. Its values are immutable, so a pass can go on from any. */
export interface Statistic<State, Value> {
  /** Unique among those of a game's campaigns. With one, what it has counted is kept in snapshots. */
  readonly name?: string;
  readonly start: Value;
  add(value: Value, seenEntry: SeenEntry<State>): Value;
  /** An estimate of the memory that a value holds, in bytes. */
  weigh(value: Value): number;
}

/** Who looks at the story, and for what. */
export interface Viewpoint<State> {
  readonly game: GameRules<State>;
  readonly scope: Scope;
  sightAt(state: State): Sight;
  /** A state as far as the viewer may read its sheets. */
  seen(state: State): State;
  authorOf(entry: Entry, sight: Sight): string | undefined;
  gameNightOf(entry: Entry): string | null;
}

/** Plays one entry back, and gives what the viewer sees of it with the state that it leaves. */
export function seeEntry<State>(
  viewpoint: Viewpoint<State>,
  start: State,
  entry: Entry,
  step: number,
): { seenEntry: SeenEntry<State>; state: State } {
  const { game, scope } = viewpoint;
  const { events, fights } = game;
  const { id, time, retcon, command, pins } = entry;
  const steps = [];
  let state = start;
  for (const deed of [...(entry.repairs ?? []), entry]) {
    const began = state;
    for (const recorded of deed.events) {
      const before = state;
      state = events.evolve(state, recorded, stampFor(entry));
      steps.push({ recorded, began, before, after: state, isRepair: deed !== entry });
    }
  }

  const sight = sightOfEntry(viewpoint.sightAt(state), id);
  const gameNight = viewpoint.gameNightOf(entry);
  const seen = picked(steps, ({ recorded, began, before, after, isRepair }): SeenEvent<State> | undefined => {
    const event = events.show(recorded, sight);
    if (!event) return undefined;
    const { character } = event;
    // What a fight leaves behind as it ends, such as Rage that fades, belongs to it. The command after a repair doesn't.
    const fight = event.fight ?? (character && (fights?.of(before, character) ?? fights?.of(began, character))) ?? null;
    return {
      event,
      before: viewpoint.seen(before),
      after: viewpoint.seen(after),
      isRepair,
      time,
      gameNight,
      minute: game.clock?.(after) ?? null,
      fight,
      sparring: fight !== null && (fights?.isSparring(after, fight) ?? false),
    };
  });

  const seenEntry: SeenEntry<State> = {
    game,
    sight,
    scope,
    entry: {
      id,
      time,
      retcon,
      command: command.name,
      turn: pins.turn,
      isMove: pins.turn !== undefined && !fights?.isAside(command),
      isInserted: id !== playedId(birthOf(id)),
    },
    step,
    author: () => viewpoint.authorOf(entry, sight),
    seen,
    counted: seen.filter((seenEvent) => scope.covers(seenEvent)),
  };
  return { seenEntry, state };
}

/** The counted events that name a character whom the filter asks about. */
export const eventsOnTopic = <State>({ counted, scope, game }: SeenEntry<State>): SeenEvent<State>[] =>
  counted.filter(({ event }) => scope.includesAny(() => game.events.charactersIn(event)));
