import type { Milestone } from '../fights.js';
import type { Command, Pins } from '../commands/command.js';
import type { GameEvent } from '../event-book.js';
import type { FightRules } from '../fights.js';
import type { Intent, StoryMode } from './entry.js';

/** A fight that is played on for this long has its ending kept after all. */
const MOST_TURNS_PLAYED_ON = 100;

/** Says which moves a fight now lacks, in a mode that keeps the story. */
export class Filler<State> {
  constructor(
    private readonly fights: FightRules<State>,
    private readonly mode: StoryMode,
    /** The end of the timeline as it was. */
    private readonly latest: State,
  ) {}

  milestonesIn(events: readonly GameEvent[]): Milestone<State>[] {
    return this.fights.milestonesIn(events, this.latest);
  }

  /** The commands that take a fight to a milestone. Each is asked for in the state that the last has left. */
  towards({ fight: id, turn, end }: Milestone<State>, start: State): (state: State) => Command | undefined {
    const { fights } = this;
    const from = turn ?? fights.find(start, id)?.turn ?? 0;
    const until = end?.isAgreed === false && this.mode === 'PLAY_ON' ? from + MOST_TURNS_PLAYED_ON : (turn ?? 0);
    return (state) => {
      const fight = fights.find(state, id);
      if (!fight || fight.isOver) return undefined;
      return fight.turn < until ? this.inPlaceOf(state, fights.pass(state, id)) : end?.again(state);
    };
  }

  /** The next command that must have happened for an intent to apply. */
  before(state: State, { command, pins }: Intent): Command | undefined {
    return this.isAtTheTable(state, pins) ? undefined : this.inPlaceOf(state, this.fights.repair(state, command, pins));
  }

  /** The turn that an open fight is on is still its players' to play. */
  private isAtTheTable(state: State, { fight, turn }: Pins): boolean {
    const id = fight?.[0] ?? '';
    const [was, is] = [this.fights.find(this.latest, id), this.fights.find(state, id)];
    return was?.isOver === false && was.turn === turn && is?.turn === turn;
  }

  private inPlaceOf(state: State, repair: Command | undefined): Command | undefined {
    return repair && this.mode === 'PLAY_ON' ? this.fights.playOn(state, repair) : repair;
  }
}
