import type { Ruleset } from '../game.js';
import { conflictIn } from './conflicts.js';
import { type Entry, type Intent, intentOf, isSameOutcome, type Repair } from './entry.js';
import { resolveOrVoid } from './resolve.js';
import { type Conflict, type Rewrite, type Splice, TRAIL } from './rewrite.js';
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

export type Changes<State = unknown> = Pick<Rewrite<State>, 'splices' | 'entries' | 'conflicts' | typeof TRAIL>;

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
  if (outcome.void && entry.void) return false;
  const asThen = <Deed extends Pick<Repair, 'events'>>(deed: Deed): Deed => ({
    ...deed,
    events: deed.events.map((event) => ruleset.events.asOfVersion(event, entry.rulesVersion)),
  });
  return !isSameOutcome({ ...asThen(outcome), repairs: outcome.repairs?.map(asThen) }, entry);
}

/** Carries out a plan, resolving everything again from its first edit on, and lists what came out differently. */
export async function reResolve<State>(
  timeline: Timeline<State>,
  plan: Plan<State>,
  read: ReadEntries,
): Promise<Changes<State>> {
  const { ruleset } = timeline;
  const changes = new ChangeList();
  let position = plan.firstPosition;
  let recordedSoFar = await timeline.upTo(position).settle(read);
  let { trail } = recordedSoFar;

  const apply = (edited: Edited<State>, recorded?: Entry): void => {
    const { entry, state } = edited(trail.state);
    changes.add(position, recorded ? 1 : 0, entry, conflictIn(recorded, entry, true));
    trail = trail.onTo(state);
  };
  const insert = (): void => {
    for (const edited of plan.insertions.get(position) ?? []) apply(edited);
  };
  // Most entries come out as they were, so the old timeline is folded only up to those that don't.
  const noteChange = async (recorded: Entry, entry: Entry): Promise<void> => {
    recordedSoFar = await timeline.upTo(position).following(recordedSoFar.trail).settle(read);
    const hasRuleChanged = hasDrifted(ruleset, recordedSoFar.state, recorded);
    changes.add(position, 1, entry, hasRuleChanged ? 'RULES_CHANGED' : conflictIn(recorded, entry, false));
  };

  for await (const page of timeline.pages(read, position)) {
    for (const recorded of page) {
      insert();
      const replacement = plan.replacements.get(position);
      if (replacement === 'STRUCK') {
        changes.add(position, 1, undefined);
      } else if (replacement) {
        apply(replacement, recorded);
      } else {
        const { outcome, state } = resolveOrVoid(ruleset, trail.state, recorded);
        trail = trail.onTo(state);
        if (!isSameOutcome(outcome, recorded)) await noteChange(recorded, { ...intentOf(recorded), ...outcome });
      }
      position++;
    }
  }
  insert();
  return { splices: changes.splices, entries: changes.entries, conflicts: changes.conflicts, [TRAIL]: trail };
}
