import type { Milestone } from '../fights.js';
import type { Game } from '../game.js';
import { ChangeList, type Changes } from './change-list.js';
import type { Checkpoints } from './checkpoints.js';
import { conflictIn, hasNewRepair } from './conflicts.js';
import { isAsRecorded } from './drift.js';
import { type Edited, type EditPlan, labelled } from './edit-plan.js';
import { allEventsOf, type Entry, type Intent, intentOf, isSameResolution } from './entry.js';
import { playedId } from './entry-id.js';
import { mayLackPins, repinned } from './pins.js';
import { resolve, resolveOrVoid } from './resolve.js';
import type { Retconner } from './retconner.js';
import { type After, Retelling, tell, type Told } from './retelling.js';
import { CHECKPOINTS, type Conflict } from './rewrite.js';
import { countOfEvents, EVENTS_BETWEEN_PAUSES, pauseIn, type ReadEntries, type Timeline } from './timeline.js';

/** One walk along a timeline from a plan's first edit, which resolves each entry again and notes what differs. */
class Walk<State> {
  private readonly game: Game<State>;
  private readonly changes = new ChangeList();
  private readonly retelling: Retelling<State> | undefined;
  /** What fights had reached by this point of the story, and may not have now. */
  private readonly owed = new Map<string, Milestone<State>>();
  private checkpoints: Checkpoints<State>;
  private position: number;
  private last: After = { id: playedId(0), time: '' };
  private newEvents = 0;

  constructor(
    private readonly timeline: Timeline<State>,
    /** Most entries come out as they were, so the old timeline is folded only up to those that don't. */
    private recordedSoFar: Timeline<State>,
    private readonly plan: EditPlan<State>,
    private readonly read: ReadEntries,
    retconner: Retconner | undefined,
  ) {
    this.game = timeline.game;
    this.position = recordedSoFar.length;
    this.checkpoints = recordedSoFar.checkpoints;
    this.retelling = retconner?.mode && new Retelling(this.game, retconner.mode, retconner, timeline.state);
  }

  /** With `until`, it stops just before that position, and what would follow is cut off. */
  async run(until?: number): Promise<Changes<State>> {
    const { timeline, plan, changes } = this;
    if (this.retelling && this.position > 0)
      [this.last = this.last] = await this.read(timeline.slots.between(this.position - 1, this.position));
    for await (const page of timeline.pages(this.read, this.position, until)) {
      for (const stored of page) {
        if (plan.insertions.has(this.position)) await this.insert();
        const recorded = mayLackPins(this.game, stored) ? repinned(this.game, await this.stateThen(), stored) : stored;
        const replacement = plan.replacements.get(this.position);
        if (replacement === 'STRUCK') {
          this.strike(recorded);
        } else {
          if (this.owed.size > 0 && !(await this.goesBack(recorded))) await this.catchUp();
          if (replacement) await this.edit(replacement, recorded);
          else if (!this.keep(recorded)) await this.change(recorded);
        }
        this.position++;
      }
    }
    await this.insert();
    if (until === undefined) await this.catchUp();
    else changes.add(until, timeline.length - until, undefined);
    const { splices, entries, conflicts } = changes;
    return { splices, entries, conflicts, [CHECKPOINTS]: this.checkpoints };
  }

  private get state(): State {
    return this.checkpoints.state;
  }

  private async stateThen(): Promise<State> {
    const { timeline, position, recordedSoFar, read } = this;
    this.recordedSoFar = await timeline.upTo(position).following(recordedSoFar.checkpoints).folded(read);
    return this.recordedSoFar.state;
  }

  private pass(entry: After, state: State): void {
    this.last = entry;
    this.checkpoints = this.checkpoints.onTo(state);
  }

  /** The pages pause for the events that were recorded. An edit or a repair can make many more. */
  private async note({ entry, state }: Told<State>, replaces: boolean, conflict?: Conflict['kind']): Promise<void> {
    this.changes.add(this.position, Number(replaces), entry, conflict);
    this.pass(entry, state);
    if ((this.newEvents += countOfEvents(entry)) < EVENTS_BETWEEN_PAUSES) return;
    this.newEvents = 0;
    await pauseIn(this.read);
  }

  /** Passes an entry that comes out as it was, and says whether it did. */
  private keep(recorded: Entry): boolean {
    if (recorded.void && this.retelling) return false;
    const { resolution, state } = resolveOrVoid(this.game, this.state, recorded);
    const isSame = isSameResolution(resolution, recorded);
    if (isSame) this.pass(recorded, state);
    return isSame;
  }

  private async change(recorded: Entry): Promise<void> {
    const { game } = this;
    const told = await this.resolve(intentOf(recorded), recorded, false);
    const { entry } = told;
    this.owe(recorded);
    if (entry.void && recorded.isFilledIn) {
      this.changes.add(this.position, 1, undefined);
      return;
    }
    if (!isSameResolution(entry, recorded)) {
      const { resolution: unedited } = resolveOrVoid(game, await this.stateThen(), recorded);
      if (!isAsRecorded(game, unedited, recorded)) return this.note(told, true, 'RULES_CHANGED');
      // Otherwise the edits made no difference to it: an earlier version recorded the same facts in another form.
      if (!isSameResolution(unedited, entry)) return this.note(told, true, conflictIn(recorded, entry, false));
    }
    this.pass(recorded, told.state);
  }

  private async edit(edited: Edited<State>, recorded?: Entry): Promise<void> {
    const { label, was = recorded } = edited;
    const intent = labelled(label, () => edited.intentAt(this.state));
    const told = await this.resolve(intent, was, true, label !== undefined);
    const { entry } = told;
    // It is asked again for the refusal's code, which a void entry doesn't keep.
    if (entry.void && label !== undefined) labelled(label, () => resolve(this.game, this.state, intent));
    if (recorded) this.owe(recorded, recorded.command.name === intent.command.name);
    if (entry.void && entry.isFilledIn) this.changes.add(this.position, Number(recorded !== undefined), undefined);
    else await this.note(told, recorded !== undefined, conflictIn(recorded ?? was, entry, true));
  }

  /** A move that a GM inserts into a fight goes before whatever would be made up for it. */
  private async insert(): Promise<void> {
    for (const edited of this.plan.insertions.get(this.position) ?? []) {
      if (this.owed.size > 0 && !(edited.was && (await this.goesBack(edited.was))))
        await this.catchUp(labelled(edited.label, () => edited.intentAt(this.state)).pins.fight?.[0]);
      await this.edit(edited);
    }
  }

  /** An ending is struck with its entry, unless that would have been void anyway, and so only happened to hold it. */
  private strike(recorded: Entry): void {
    this.changes.add(this.position, 1, undefined);
    if (this.retelling?.milestonesIn(allEventsOf(recorded)).length)
      this.owe(recorded, resolveOrVoid(this.game, this.state, recorded).resolution.void !== undefined);
  }

  /** Resolves an intent at the present place, and notes whatever had to be filled in before it. */
  private async resolve(
    intent: Intent,
    was: Entry | undefined,
    isEdited: boolean,
    mustBeWhole = false,
  ): Promise<Told<State>> {
    const { retelling } = this;
    const plain = tell(this.game, this.state, intent);
    const fits = plain.entry.void ? intent.isFilledIn : !hasNewRepair(was, plain.entry);
    if (!retelling || fits || (await this.goesBack(intent))) return plain;

    const { filledIn, told } = retelling.retell(this.state, this.last, intent, was, !mustBeWhole);
    // A fight that is played on can end before the turn of the entry that it was played towards.
    const staysVoid = was?.void !== undefined && plain.entry.void !== undefined;
    if (told.entry.void && (staysVoid || intent.pins.turn === undefined)) return plain;
    // What an earlier retcon left void is settled, unless these edits are what lets it come back.
    if (staysVoid) {
      if (isEdited || !retelling.retell(await this.stateThen(), this.last, intent, was, true).told.entry.void)
        return plain;
    }
    for (const move of filledIn) await this.note(move, false);
    return told;
  }

  /** Whether an entry would come out here just as it stood before the retcon that is being reverted. */
  private async goesBack({ id }: Intent): Promise<boolean> {
    const then = await this.plan.goesBackTo?.find(id, this.read);
    return then !== undefined && isAsRecorded(this.game, resolveOrVoid(this.game, this.state, then).resolution, then);
  }

  /** Of a milestone that is struck, all that is left is that a fight which had ended can be played on to another end. */
  private owe(recorded: Entry, isKept = true): void {
    for (const milestone of this.retelling?.milestonesIn(allEventsOf(recorded)) ?? []) {
      const { fight, end } = milestone;
      if (isKept && (end ?? !this.owed.get(fight)?.end)) this.owed.set(fight, milestone);
      else if (end) this.owed.set(fight, { fight, end: { isAgreed: false, again: () => undefined } });
    }
  }

  /** Takes each fight that has fallen behind to where the story had it. */
  private async catchUp(except?: string): Promise<void> {
    for (const [fight, milestone] of this.owed) {
      const now = this.game.fights?.find(this.state, fight);
      const isBehind = now?.isOver === false && (milestone.end !== undefined || now.turn < (milestone.turn ?? 0));
      if (isBehind && (fight === except || (await this.mayGoOn(fight)))) continue;
      this.owed.delete(fight);
      for (const move of this.retelling?.reach(milestone, this.state, this.last) ?? []) await this.note(move, false);
    }
  }

  /** Whether the fight's next move is one that an earlier retcon left void. What was really played comes first. */
  private async mayGoOn(fight: string): Promise<boolean> {
    const { timeline, position: from, read } = this;
    for await (const [{ command, pins, void: objection }, position] of timeline.forwards(read, from)) {
      if (this.plan.replacements.get(position) === 'STRUCK') continue;
      const isMove = pins.turn !== undefined && !this.game.fights?.isAside(command);
      if (pins.fight?.[0] === fight && (isMove || objection)) return objection !== undefined;
      if (pins.openFights?.every(([open]) => open !== fight)) break;
    }
    return false;
  }
}

/** Carries out a plan on a folded timeline, resolving everything again from its first edit on. */
export async function reResolve<State>(
  timeline: Timeline<State>,
  plan: EditPlan<State>,
  read: ReadEntries,
  retconner?: Retconner,
  until?: number,
): Promise<Changes<State>> {
  const start = await timeline.upTo(Math.min(plan.firstPosition, until ?? timeline.length)).folded(read);
  return new Walk(timeline, start, plan, read, retconner).run(until);
}
