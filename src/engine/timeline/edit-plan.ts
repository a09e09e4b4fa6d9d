import { Refusal } from '../commands/refusal.js';
import { type Entry, type Intent, intentOf } from './entry.js';
import type { Timeline } from './timeline.js';

/** An entry that is put onto the timeline, or put there in another form. */
export interface Edited<State> {
  /** Its defaults and its pins can depend on the state just before it. */
  intentAt(state: State): Intent;
  /** Names the edit in a refusal. With one, the entry must be legal where it stands. Without, it may be void. */
  readonly label?: string;
  /** How it stood when it was last on the timeline, so that the repairs that it had then count as settled. */
  readonly was?: Entry;
}

/** An entry that was legal once, and that is void if it no longer is. */
export const putBack = <State>(was: Entry): Edited<State> => ({ intentAt: () => intentOf(was), was });

/** Edits to a timeline's list of intents, by position. Undo, retcon, revert and rehearsal all come down to this. */
export class EditPlan<State> {
  readonly replacements = new Map<number, Edited<State> | 'STRUCK'>();
  readonly insertions = new Map<number, Edited<State>[]>();

  /** For a revert, the timeline just before its retcon. What comes out as it stood there is left so, in every mode. */
  constructor(readonly goesBackTo?: Timeline<State>) {}

  insertBefore(position: number, edited: Edited<State>): void {
    if (!this.insertions.get(position)?.push(edited)) this.insertions.set(position, [edited]);
  }

  get firstPosition(): number {
    return [...this.replacements.keys(), ...this.insertions.keys()].reduce((a, b) => Math.min(a, b), Infinity);
  }
}

/** Puts the name of an edit before any refusal of it. */
export function labelled<Result>(label: string | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (label === undefined || !(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, error.rule, `${label}: ${error.message}`, error.field);
  }
}
