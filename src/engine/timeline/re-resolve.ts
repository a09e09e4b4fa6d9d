import type { Game } from '../game.js';
import { conflictIn } from './conflicts.js';
import { type Entry, type Intent, intentOf, isSameResolution, type Repair, type Resolution } from './entry.js';
import { resolveOrVoid } from './resolve.js';
import { CHECKPOINTS, type Conflict, type Rewrite, type Splice } from './rewrite.js';
import type { ReadEntries, Timeline } from './timeline.js';

/** Makes an edited entry from the state just before it, and gives the state after it. */
export type Edited<State> = (state: State) => { readonly entry: Entry; readonly state: State };

/** An edit that puts in an intent which was legal once, and which is void if it no longer is. */
export function fromIntent<State>(game: Game<State>, intent: Intent): Edited<State> {
  return (before) => {
    const { resolution, state } = resolveOrVoid(game, before, intent);
    return { entry: { ...intent, ...resolution }, state };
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

export type Changes<State = unknown> = Pick<Rewrite<State>, 'splices' | 'entries' | 'conflicts' | typeof CHECKPOINTS>;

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

/** Whether a resolution by today's rules is what an entry recorded, in the form of its own version. */
function isAsRecorded<State>(game: Game<State>, resolution: Resolution, entry: Entry): boolean {
  // A release may word a refusal anew.
  if (resolution.void && entry.void) return true;
  const asThen = <Deed extends Pick<Repair, 'events'>>(deed: Deed): Deed => ({
    ...deed,
    events: deed.events.map((event) => game.events.asOfVersion(event, entry.rulesVersion)),
  });
  return isSameResolution({ ...asThen(resolution), repairs: resolution.repairs?.map(asThen) }, entry);
}

/** Whether today's rules resolve a recorded entry differently, in the very state that it was recorded in. */
export const hasDrifted = <State>(game: Game<State>, stateThen: State, entry: Entry): boolean =>
  !isAsRecorded(game, resolveOrVoid(game, stateThen, entry).resolution, entry);

/** Carries out a plan, resolving everything again from its first edit on, and lists what came out differently. */
export async function reResolve<State>(
  timeline: Timeline<State>,
  plan: Plan<State>,
  read: ReadEntries,
): Promise<Changes<State>> {
  const { game } = timeline;
  const changes = new ChangeList();
  let position = plan.firstPosition;
  let recordedSoFar = await timeline.upTo(position).folded(read);
  let { checkpoints } = recordedSoFar;

  const apply = (edited: Edited<State>, recorded?: Entry): void => {
    const { entry, state } = edited(checkpoints.state);
    changes.add(position, recorded ? 1 : 0, entry, conflictIn(recorded, entry, true));
    checkpoints = checkpoints.onTo(state);
  };
  const insert = (): void => {
    for (const edited of plan.insertions.get(position) ?? []) apply(edited);
  };
  // Most entries come out as they were, so the old timeline is folded only up to those that don't.
  const noteChange = async (recorded: Entry, entry: Entry): Promise<void> => {
    recordedSoFar = await timeline.upTo(position).following(recordedSoFar.checkpoints).folded(read);
    const { resolution: unedited } = resolveOrVoid(game, recordedSoFar.state, recorded);
    const hasRuleChanged = !isAsRecorded(game, unedited, recorded);
    // The edits made no difference to it: an earlier version recorded the same facts in another form.
    if (!hasRuleChanged && isSameResolution(unedited, entry)) return;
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
        const { resolution, state } = resolveOrVoid(game, checkpoints.state, recorded);
        checkpoints = checkpoints.onTo(state);
        if (!isSameResolution(resolution, recorded))
          await noteChange(recorded, { ...intentOf(recorded), ...resolution });
      }
      position++;
    }
  }
  insert();
  return {
    splices: changes.splices,
    entries: changes.entries,
    conflicts: changes.conflicts,
    [CHECKPOINTS]: checkpoints,
  };
}
