import { List } from 'immutable';

/** A state is kept after every so many entries. States share most of their structure, so this is cheap. */
export const STRIDE = 64;

/** The states that a fold has passed through: the latest, and checkpoints to go back to. Immutable. */
export class Checkpoints<State> {
  private constructor(
    private readonly states: List<State>,
    /** How many entries have been folded. */
    readonly length: number,
    readonly state: State,
  ) {}

  static from<State>(start: State): Checkpoints<State> {
    return new Checkpoints(List([start]), 0, start);
  }

  /** One entry further, which led to this state. */
  onTo(state: State): Checkpoints<State> {
    const length = this.length + 1;
    return new Checkpoints(length % STRIDE === 0 ? this.states.push(state) : this.states, length, state);
  }

  /** As much of it as is known to hold for its first so many entries. */
  backTo(length: number): Checkpoints<State> {
    if (length >= this.length) return this;
    const last = Math.floor(length / STRIDE);
    const states = this.states.setSize(last + 1);
    return new Checkpoints(states, last * STRIDE, states.last(this.state));
  }
}
