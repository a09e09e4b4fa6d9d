import type { Ruleset } from '../rules/ruleset.js';
import { conflictIn } from './conflicts.js';
import { fold, intentOf, isSameOutcome, type Entry, type Intent } from './entry.js';
import { resolveOrVoid } from './resolve.js';
import type { Conflict, Rewrite, Splice } from './rewrite.js';
import type { ReadEntries, Timeline } from './timeline.js';

/** Makes an edited entry from the state just before it, and gives the state after it. */
export type Edited<State> = (state: State) => { readonly entry: Entry; readonly state: State };

/** An edit that puts in an intent which was legal once, and which is void if it no longer is. */
export function fromIntent<State>(ruleset: Ruleset<State>, intent: Intent): Edited<State> {
  return (before) => {
    const { outcome, state } = resolveOrVoid(ruleset, before, intent);
    return { entry: { ...intent, ...outcome }, state };
  };
}

/** Edits to a timeline's list of intents, by position. Undo, retcon and revert all come down to this. */
export class Plan<State> {
  readonly replacements = new Map<number, Edited<State> | 'STRUCK'>();
  readonly insertions = new Map<number, Edited<State>[]>();

  insertBefore(position: number, edited: Edited<State>): void {
    this.insertions.set(position, [...(this.insertions.get(position) ?? []), edited]);
  }

  get firstPosition(): number {
    return [...this.replacements.keys(), ...this.insertions.keys()].reduce((a, b) => Math.min(a, b));
  }
}

export type Changes = Pick<Rewrite, 'splices' | 'entries' | 'conflicts'>;

class ChangeList implements Changes {
  readonly splices: Splice[] = [];
  readonly entries: Entry[] = [];
  readonly conflicts: Conflict[] = [];

  add(at: number, remove: number, entry: Entry | undefined, conflict?: Conflict['kind']): void {
    const insert = entry ? 1 : 0;
    const last = this.splices.at(-1);
    if (last && last[0] + last[1] === at)
      this.splices[this.splices.length - 1] = [last[0], last[1] + remove, last[2] + insert];
    else this.splices.push([at, remove, insert]);
    if (entry) this.entries.push(entry);
    if (entry && conflict) this.conflicts.push({ kind: conflict, entry: entry.id });
  }
}

/** Whether today's rules resolve a recorded entry differently, in the very state that it was recorded in. */
export function hasDrifted<State>(ruleset: Ruleset<State>, stateThen: State, entry: Entry): boolean {
  const { outcome } = resolveOrVoid(ruleset, stateThen, entry);
  // A release may word a refusal anew.
  return outcome.void && entry.void ? false : !isSameOutcome(outcome, entry);
}

/** Carries out a plan, resolving everything again from its first edit on, and lists what came out differently. */
export async function reResolve<State>(
  timeline: Timeline<State>,
  plan: Plan<State>,
  read: ReadEntries,
): Promise<Changes> {
  const { ruleset } = timeline;
  const changes = new ChangeList();
  let position = plan.firstPosition;
  let stateThen: State = await timeline.stateAfter(position, read);
  let state = stateThen;

  const apply = (edited: Edited<State>, recorded?: Entry): void => {
    const made = edited(state);
    changes.add(position, recorded ? 1 : 0, made.entry, conflictIn(recorded, made.entry, true));
    state = made.state;
  };
  const insert = (): void => {
    for (const edited of plan.insertions.get(position) ?? []) apply(edited);
  };
  const resolveAgain = (recorded: Entry): void => {
    const resolved = resolveOrVoid(ruleset, state, recorded);
    state = resolved.state;
    if (isSameOutcome(resolved.outcome, recorded)) return;
    const entry = { ...intentOf(recorded), ...resolved.outcome };
    changes.add(
      position,
      1,
      entry,
      hasDrifted(ruleset, stateThen, recorded) ? 'RULES_CHANGED' : conflictIn(recorded, entry, false),
    );
  };

  for await (const page of timeline.pages(read, position)) {
    for (const recorded of page) {
      insert();
      const replacement = plan.replacements.get(position);
      if (replacement === 'STRUCK') changes.add(position, 1, undefined);
      else if (replacement) apply(replacement, recorded);
      else resolveAgain(recorded);
      stateThen = fold(ruleset, stateThen, recorded);
      position++;
    }
  }
  insert();
  return { splices: changes.splices, entries: changes.entries, conflicts: changes.conflicts };
}
