import { type Edit, Planner } from './plan-edits.js';
import { reResolve } from './re-resolve.js';
import type { Retconner } from './retconner.js';
import { NO_CHANGES, type Rewrite } from './rewrite.js';
import type { ReadEntries, Timeline } from './timeline.js';

export interface RetconRequest {
  readonly edits: readonly Edit[];
  readonly retconner: Retconner;
  /** When the campaign was last written to. */
  readonly lastWrittenAt: string;
  /** For a rehearsal, the position at which to stop. */
  readonly until?: number;
}

export async function retcon<State>(
  timeline: Timeline<State>,
  { edits, retconner, lastWrittenAt, until }: RetconRequest,
  read: ReadEntries,
): Promise<Rewrite> {
  const { plan, notes } = await new Planner(timeline, read, retconner, lastWrittenAt).add(edits);
  return { kind: 'RETCON', edits: notes, ...(await reResolve(timeline, plan, read, retconner, until)) };
}

/** Makes the timeline again what it was at a revision, with the outcomes that were recorded then. */
export const restore = (revision: number): Rewrite => ({ kind: 'RETCON', ...NO_CHANGES, restores: revision });
