import { admit } from '../commands/admit.js';
import type { Command } from '../commands/command.js';
import { noSuch, Refusal } from '../commands/refusal.js';
import type { Game } from '../game.js';
import type { Entry, Intent } from './entry.js';
import { insertedId, placeOf } from './entry-id.js';
import { type Edited, Plan, reResolve } from './re-resolve.js';
import { pin, resolve } from './resolve.js';
import { type EditNote, retconId, type Rewrite, TimelineError } from './rewrite.js';
import type { ReadEntries, Timeline } from './timeline.js';

export type Edit =
  | { readonly action: 'AMEND'; readonly entry: string; readonly command: Command }
  | { readonly action: 'STRIKE'; readonly entry: string }
  /** With nothing to go before, it goes at the end. */
  | { readonly action: 'INSERT'; readonly before?: string; readonly command: Command };

export interface RetconRequest {
  readonly reason: string;
  readonly edits: readonly Edit[];
  /** The GM who makes it. */
  readonly author: string;
  /** When the campaign was last written to. */
  readonly lastWrittenAt: string;
  /** The revision that it will be. */
  readonly revision: number;
  /** The same for a preview as for its commit. */
  seedFor(entry: string): string | undefined;
}

function positionNamed(timeline: Timeline, id: string): number {
  const position = timeline.positionOf(id);
  if (position === undefined) throw noSuch('entry', id);
  return position;
}

/** An edited command must be legal where it stands. It is never made void. */
function edited<State>(
  game: Game<State>,
  given: Command,
  made: Omit<Intent, 'command' | 'pins'>,
  label: string,
  amendment?: { readonly original: Entry; readonly by: string },
): Edited<State> {
  const { original, by: amendedBy } = amendment ?? {};
  const actor = { id: made.author ?? '', role: 'GM' } as const;
  const amends = original?.command.name === given.name ? original.command.input : undefined;
  return (before) => {
    try {
      const command = admit(game, before, given, actor, {
        entry: made.id,
        author: made.author ?? amendedBy ?? '',
        amendedBy,
        amends,
      });
      const intent = { ...made, command, pins: pin(game, before, command, original?.pins) };
      const { resolution, state } = resolve(game, before, intent);
      return { entry: { ...intent, ...resolution }, state };
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.code, error.rule, `${label}: ${error.message}`) : error;
    }
  };
}

export async function retcon<State>(
  timeline: Timeline<State>,
  request: RetconRequest,
  read: ReadEntries,
): Promise<Rewrite> {
  const { game } = timeline;
  const { reason, revision, author, lastWrittenAt } = request;
  const retcon = retconId(revision);
  const plan = new Plan<State>();
  const edits: EditNote[] = [];

  for (const [index, edit] of request.edits.entries()) {
    const label = `Edit ${index + 1}`;
    if (edit.action === 'INSERT') {
      const position = edit.before === undefined ? timeline.length : positionNamed(timeline, edit.before);
      const id = insertedId(edit.before === undefined ? revision : placeOf(edit.before), revision, index);
      // It takes the time of its place in the story. The clock's would make a commit differ from its preview.
      const time =
        (edit.before === undefined ? undefined : await timeline.find(edit.before, read))?.time ?? lastWrittenAt;
      plan.insertBefore(
        position,
        edited(game, edit.command, { id, author, time, seed: request.seedFor(id), retcon }, label),
      );
      edits.push({ action: 'INSERT', entry: id });
      continue;
    }
    const position = positionNamed(timeline, edit.entry);
    if (plan.replacements.has(position))
      throw new TimelineError('CONTRADICTORY_EDITS', `${label}: entry ${edit.entry} is edited twice.`);
    const original = edit.action === 'AMEND' ? await timeline.find(edit.entry, read) : undefined;
    if (edit.action === 'AMEND' && original) {
      const kept = { id: original.id, author: original.author, time: original.time, seed: original.seed, retcon };
      plan.replacements.set(position, edited(game, edit.command, kept, label, { original, by: author }));
    } else {
      plan.replacements.set(position, 'STRUCK');
    }
    edits.push({ action: edit.action, entry: edit.entry });
  }
  return { kind: 'RETCON', reason, edits, ...(await reResolve(timeline, plan, read)) };
}
