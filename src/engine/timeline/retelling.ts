import type { Milestone } from '../fights.js';
import { type Command, rulesOf } from '../commands/command.js';
import type { GameEvent } from '../event-book.js';
import type { Game } from '../game.js';
import type { Entry, Intent, StoryMode } from './entry.js';
import { placeOf, playedId } from './entry-id.js';
import { Filler } from './fill-in.js';
import { pin } from './pins.js';
import { resolveOrVoid } from './resolve.js';
import type { Retconner } from './retconner.js';

/** More than a record can hold. An import can pin an entry to any turn, and passing up to it must end. */
const MOST_MOVES = 25_000;

/** An entry, and the state that it leaves. */
export interface Told<State> {
  readonly entry: Entry;
  readonly state: State;
}

export function tell<State>(game: Game<State>, before: State, intent: Intent): Told<State> {
  const { resolution, state } = resolveOrVoid(game, before, intent);
  return { entry: { ...intent, ...resolution }, state };
}

/** Where what is filled in goes: straight after an entry, at its time and on its game night. */
export type After = Pick<Intent, 'id' | 'time'>;

/** What a mode that keeps the story makes of an entry that no longer fits, and of a fight that has fallen behind. */
export class Retelling<State> {
  private readonly filler: Filler<State> | undefined;

  constructor(
    private readonly game: Game<State>,
    private readonly mode: StoryMode,
    private readonly retconner: Retconner,
    latest: State,
  ) {
    this.filler = game.fights && new Filler(game.fights, mode, latest);
  }

  milestonesIn(events: readonly GameEvent[]): Milestone<State>[] {
    return this.filler?.milestonesIn(events) ?? [];
  }

  *reach(milestone: Milestone<State>, state: State, after: After): Generator<Told<State>> {
    if (this.filler) yield* this.fillIn(state, after, this.filler.towards(milestone, state));
  }

  /** The moves that an intent lacks, as entries, and then the intent itself: whole, or trimmed if it may be. */
  retell(
    before: State,
    after: After,
    intent: Intent,
    was: Entry | undefined,
    mayTrim: boolean,
  ): { filledIn: Told<State>[]; told: Told<State> } {
    const { game, filler } = this;
    const filledIn: Told<State>[] = [];
    const reached = (): State => filledIn.at(-1)?.state ?? before;
    // A fight can have been won in the passes that an earlier retcon assumed.
    for (const milestone of this.milestonesIn(was?.repairs?.flatMap(({ events }) => events) ?? []))
      if (milestone.end) for (const move of this.reach(milestone, reached(), after)) filledIn.push(move);
    for (const move of this.fillIn(reached(), after, (state) => filler?.before(state, intent))) filledIn.push(move);

    const whole = tell(game, reached(), intent);
    const canTrim =
      mayTrim && whole.entry.void && !intent.trims && rulesOf(game.commands, intent.command).trim !== undefined;
    const trimmed = canTrim ? tell(game, reached(), { ...intent, trims: this.mode }) : undefined;
    return { filledIn, told: trimmed && !trimmed.entry.void ? trimmed : whole };
  }

  private *fillIn(
    start: State,
    { id, time }: After,
    next: (state: State) => Command | undefined,
  ): Generator<Told<State>> {
    const { game } = this;
    const place = placeOf(id) + Number(id === playedId(placeOf(id)));
    let state = start;
    for (let command, count = 0; count < MOST_MOVES && (command = next(state)); count++) {
      const told = tell(game, state, {
        ...this.retconner.sign(place, time),
        command,
        pins: pin(game, state, command),
        isFilledIn: true,
      });
      if (told.entry.void) return;
      state = told.state;
      yield told;
    }
  }
}
