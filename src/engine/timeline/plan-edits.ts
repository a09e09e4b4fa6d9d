import { admit } from '../commands/admit.js';
import { type Command, rulesOf } from '../commands/command.js';
import { found } from '../commands/found.js';
import { type Edited, EditPlan, labelled } from './edit-plan.js';
import { type Entry, type Intent, intentOf } from './entry.js';
import { placeOf } from './entry-id.js';
import { pin } from './pins.js';
import type { Retconner } from './retconner.js';
import { type EditNote, TimelineError } from './rewrite.js';
import type { ReadEntries, Timeline } from './timeline.js';

/** An entry, or with `through` all from it up to and including that one. */
interface Stretch {
  readonly entry: string;
  readonly through?: string;
}

/** What has nothing to go `before` goes at the end. */
export type Edit =
  | { readonly action: 'AMEND'; readonly entry: string; readonly command: Command }
  | { readonly action: 'INSERT'; readonly before?: string; readonly command: Command }
  | ({ readonly action: 'STRIKE' } & Stretch)
  | ({ readonly action: 'MOVE'; readonly before?: string } & Stretch);

/** Turns a GM's edits into a plan, or refuses them. */
export class Planner<State> {
  readonly plan = new EditPlan<State>();
  readonly notes: EditNote[] = [];
  private label = '';

  constructor(
    private readonly timeline: Timeline<State>,
    private readonly read: ReadEntries,
    private readonly retconner: Retconner,
    /** When the campaign was last written to. */
    private readonly lastWrittenAt: string,
  ) {}

  async add(edits: readonly Edit[]): Promise<this> {
    for (const [index, edit] of edits.entries()) {
      this.label = `Edit ${index + 1}`;
      if (edit.action === 'AMEND') await this.amend(edit.entry, edit.command);
      else if (edit.action === 'INSERT') await this.insert(edit.before, edit.command);
      else if (edit.action === 'MOVE') await this.move(edit, edit.before);
      else this.strike(edit);
    }
    return this;
  }

  private async amend(id: string, command: Command): Promise<void> {
    const original = await this.entryNamed(id);
    const { isFilledIn, ...kept } = intentOf(original);
    this.replace(this.positionNamed(id), this.given(command, { ...kept, retcon: this.retconner.retcon }, original));
    this.notes.push({ action: 'AMEND', entry: id });
  }

  private async insert(before: string | undefined, command: Command): Promise<void> {
    const { position, place, time } = await this.placeBefore(before);
    const signed = this.retconner.sign(place, time);
    this.plan.insertBefore(position, this.given(command, signed));
    this.notes.push({ action: 'INSERT', entry: signed.id });
  }

  private strike({ entry, through = entry }: Stretch): [from: number, to: number] {
    const [from, last] = [this.positionNamed(entry), this.positionNamed(through)];
    if (last < from) this.refuse(`the stretch runs backwards, since ${through} comes before ${entry}.`);
    this.timeline.slots.between(from, last + 1).forEach(({ id }, offset) => {
      this.replace(from + offset, 'STRUCK');
      this.notes.push({ action: 'STRIKE', entry: id });
    });
    return [from, last + 1];
  }

  private async move(stretch: Stretch, before: string | undefined): Promise<void> {
    const { game } = this.timeline;
    const [from, to] = this.strike(stretch);
    const { position, place, time } = await this.placeBefore(before);
    if (position >= from && position < to)
      this.refuse(`it would go into itself, since ${before ?? ''} is among what is moved.`);
    const moved = new Set<string | undefined>();
    for await (const [was] of this.timeline.forwards(this.read, from, to)) {
      const { id, retcon } = this.retconner.sign(place, time);
      const kept = { ...intentOf(was), id, time, retcon, firstId: was.firstId ?? was.id };
      moved.add(kept.firstId);
      // A fight that is moved whole keeps its turns, and a void entry is only carried along with the rest.
      const isCarried = was.void !== undefined && to - from > 1;
      const keepsItsTurn = isCarried || moved.has(was.pins.fight?.[1]);
      const { name, input } = was.command;
      const command = { name, input: rulesOf(game.commands, was.command).unplaced?.(input) ?? input };
      this.plan.insertBefore(position, {
        label: isCarried ? undefined : `${this.label} (entry ${was.id})`,
        was,
        intentAt(state) {
          if (keepsItsTurn) return kept;
          const { characters, facts } = was.pins;
          return { ...kept, command, pins: { characters, facts, ...game.fights?.pin(state, command) } };
        },
      });
      this.notes.push({ action: 'INSERT', entry: id });
    }
  }

  /** A command that a GM writes into the past. It is given with a GM's rights, in its author's name. */
  private given(given: Command, made: Omit<Intent, 'command' | 'pins'>, original?: Entry): Edited<State> {
    const { game } = this.timeline;
    const amendedBy = original && this.retconner.author;
    const amends = original?.command.name === given.name ? original.command.input : undefined;
    const origin = { entry: made.firstId ?? made.id, author: made.author ?? this.retconner.author, amendedBy, amends };
    return {
      label: this.label,
      intentAt(state) {
        const command = admit(game, state, given, { id: made.author ?? '', role: 'GM' }, origin);
        return { ...made, command, pins: pin(game, state, command, original?.pins) };
      },
    };
  }

  /** A new entry takes the time of its place in the story. The clock's would make a commit differ from its preview. */
  private async placeBefore(id: string | undefined): Promise<{ position: number; place: number; time: string }> {
    if (id === undefined)
      return { position: this.timeline.length, place: this.retconner.revision, time: this.lastWrittenAt };
    return { position: this.positionNamed(id), place: placeOf(id), time: (await this.entryNamed(id)).time };
  }

  private replace(position: number, replacement: Edited<State> | 'STRUCK'): void {
    if (this.plan.replacements.has(position))
      this.refuse(`entry ${this.timeline.slots.get(position)?.id ?? ''} is edited twice.`);
    this.plan.replacements.set(position, replacement);
  }

  private positionNamed(id: string): number {
    return labelled(this.label, () => found(this.timeline.positionOf(id), 'entry', id));
  }

  private async entryNamed(id: string): Promise<Entry> {
    const entry = await this.timeline.find(id, this.read);
    return labelled(this.label, () => found(entry, 'entry', id));
  }

  private refuse(fault: string): never {
    throw new TimelineError('CONTRADICTORY_EDITS', `${this.label}: ${fault}`);
  }
}
