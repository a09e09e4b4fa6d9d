import { List } from 'immutable';

/** A state is kept after every so many entries. States share most of their structure, so this is cheap. */
export const STRIDE = 64;

/** The states that a fold has passed through: the latest, and checkpoints to go back to. Immutable. */
export class Trail<State> {
  private constructor(
    private readonly checkpoints: List<State>,
    /** How many entries have been folded. */
    readonly length: number,
    readonly state: State,
  ) {}

  static from<State>(start: State): Trail<State> {
    return new Trail(List([start]), 0, start);
  }

  /** One entry further, which led to this state. */
  onTo(state: State): Trail<State> {
    const length = this.length + 1;
    return new Trail(length % STRIDE === 0 ? this.checkpoints.push(state) : this.checkpoints, length, state);
  }

  /** As much of it as is known to hold for its first so many entries. */
  backTo(length: number): Trail<State> {
    if (length >= this.length) return this;
    const last = Math.floor(length / STRIDE);
    const checkpoints = this.checkpoints.setSize(last + 1);
    return new Trail(checkpoints, last * STRIDE, checkpoints.last(this.state));
  }
}
