import { awaitedIn } from '../fight/awaiting.js';
import { type Fight, fighterIn } from '../fight/fight.js';
import type { Option } from '../fight/option.js';
import type { DicelessState } from '../state.js';
import { withFewWounds } from './merge-wounds.js';
import { movesOf, tryOut } from './moves.js';
import { positionKey } from './position-key.js';

/** What a search may spend. */
export interface Budget {
  readonly positions: number;
  /** Awaited at each position, so that other work can run. */
  pause(): Promise<void>;
}

export class TooManyPositions extends Error {}

/** What a position comes to under best play: the winner wins soonest, and the loser holds out longest. */
export interface PositionValue {
  /** The winning side. None in a draw, or an endless stand-off. */
  readonly winner: string | null;
  /** In how many turns, counting the one that is under way. */
  readonly turns: number | null;
}

interface Branch {
  readonly option: Option;
  next?: Step;
}

/** Where a move leads, and whether the turn ended on the way. */
interface Step {
  readonly to: Position | Ending;
  readonly turns: 0 | 1;
}

interface Ending {
  readonly winner: string | null;
}

/** What is known of one side's chances: it can't force a win in `tooFew` turns, and it can in `enough`. */
interface Bounds {
  tooFew: number;
  enough: number;
}

interface Position {
  readonly state: DicelessState;
  readonly mover: string;
  readonly side: string | undefined;
  readonly bounds: [Bounds, Bounds];
  branches?: Branch[];
}

const NEVER = Infinity;

/**
 * Searches one duel. Each move uses something up or changes nothing, so play can repeat a position only from one
 * turn to the next, and a win that is forced never needs to.
 */
export class Search {
  positions = 0;
  private readonly turnStarts = new Map<string, Position>();

  constructor(
    private readonly fight: Pick<Fight, 'id' | 'sides'>,
    private readonly budget: Budget,
  ) {}

  /** The value of a move, or with none of the position itself. */
  async valueOf(state: DicelessState, option?: Option): Promise<PositionValue> {
    const step = option ? this.follow(state, option) : ({ to: this.reach(state), turns: 0 } as const);
    for (const [side, winner] of this.fight.sides.entries()) {
      let turns = await this.winAfter(step, side, NEVER);
      if (turns === NEVER) continue;
      for (let sooner; (sooner = await this.winAfter(step, side, turns - 1)) < turns;) turns = sooner;
      return { winner, turns };
    }
    return { winner: null, turns: null };
  }

  /** Whether a side can force a win within so many turns after a move. It is much less work than the exact value. */
  async canWin(state: DicelessState, option: Option, side: string, within = NEVER): Promise<boolean> {
    return (await this.winAfter(this.follow(state, option), this.fight.sides.indexOf(side), within)) < NEVER;
  }

  /** In how many turns the side can force a win, if that is within so many. There may be a quicker way. */
  private async winAfter({ to, turns }: Step, side: number, within: number): Promise<number> {
    if (within < turns) return NEVER;
    if ('winner' in to) return to.winner === this.fight.sides[side] ? turns : NEVER;
    const [bounds, left] = [to.bounds[side === 0 ? 0 : 1], within - turns];
    if (bounds.enough <= left && bounds.enough < NEVER) return turns + bounds.enough;
    if (left <= bounds.tooFew) return NEVER;

    // Marked as lost before it is searched, so that coming back to it wins nothing.
    const { tooFew } = bounds;
    bounds.tooFew = left;
    await this.budget.pause();
    const needed = await this.winFrom(to, side, left);
    if (needed < NEVER) Object.assign(bounds, { tooFew, enough: needed });
    return turns + needed;
  }

  private async winFrom(position: Position, side: number, within: number): Promise<number> {
    const { state, mover } = position;
    const isOwnMove = position.side === this.fight.sides[side];
    const branches: Branch[] = (position.branches ??= movesOf(state, mover).map((option) => ({ option })));
    let longest = 0;
    for (const branch of branches) {
      const turns = await this.winAfter((branch.next ??= this.follow(state, branch.option)), side, within);
      if (isOwnMove === turns < NEVER) return turns;
      longest = Math.max(longest, turns);
    }
    return longest;
  }

  private follow(before: DicelessState, option: Option): Step {
    if (++this.positions > this.budget.positions) throw new TooManyPositions();
    const state = withFewWounds(tryOut(before, option).state, this.fight.id);
    const { turn, phase } = state.fights.get(this.fight.id);
    return { to: this.reach(state), turns: phase === 'OVER' || turn !== option.input.turn ? 1 : 0 };
  }

  private reach(state: DicelessState): Position | Ending {
    const fight = state.fights.get(this.fight.id);
    if (fight.phase === 'OVER') return { winner: fight.winner };
    const key = positionKey(state, fight);
    const known = key === undefined ? undefined : this.turnStarts.get(key);
    if (known) return known;

    const [mover = ''] = awaitedIn(state, fight);
    const unknown = (): Bounds => ({ tooFew: 0, enough: NEVER });
    const position: Position = { state, mover, side: fighterIn(fight, mover)?.side, bounds: [unknown(), unknown()] };
    if (key !== undefined) this.turnStarts.set(key, position);
    return position;
  }
}
