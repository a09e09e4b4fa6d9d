import { List } from 'immutable';

/** A state is kept after every so many entries. States share most of their structure, so this is cheap. */
export const STRIDE = 64;

/** A stretch that was never folded, since the state at its end was known. */
interface Leap<State> {
  readonly from: Checkpoints<State>;
  readonly length: number;
  readonly state: State;
}

/** The states that a fold has passed through: the latest, and checkpoints to go back to. Immutable. */
export class Checkpoints<State> {
  private constructor(
    private readonly states: List<State>,
    /** How many entries have been folded. */
    readonly length: number,
    readonly state: State,
    private readonly leap?: Leap<State>,
  ) {}

  static from<State>(start: State): Checkpoints<State> {
    return new Checkpoints(List([start]), 0, start);
  }

  /** As much of it as has a checkpoint at every stride. */
  get unbroken(): Checkpoints<State> {
    return this.leap?.from ?? this;
  }

  /** One entry further, which led to this state. */
  onTo(state: State): Checkpoints<State> {
    const length = this.length + 1;
    return new Checkpoints(length % STRIDE === 0 ? this.states.push(state) : this.states, length, state, this.leap);
  }

  /** Further on, where the state is known to be this. There are no checkpoints on the way. */
  leapingTo(length: number, state: State): Checkpoints<State> {
    const from = this.unbroken;
    return new Checkpoints(from.states.setSize(Math.floor(length / STRIDE) + 1), length, state, {
      from,
      length,
      state,
    });
  }

  /** As much of it as is known to hold for its first so many entries. */
  backTo(length: number): Checkpoints<State> {
    const { leap } = this;
    if (length >= this.length) return this;
    if (leap && length < leap.length) return leap.from.backTo(length);
    const last = Math.floor(length / STRIDE);
    if (leap && last * STRIDE <= leap.length) return this.leapingTo(leap.length, leap.state);
    const states = this.states.setSize(last + 1);
    return new Checkpoints(states, last * STRIDE, states.last(this.state), leap);
  }
}
