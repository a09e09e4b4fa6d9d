import type { Checkpoints } from './checkpoints.js';
import type { Entry } from './entry.js';

export const REWRITE_KINDS = ['UNDO', 'REWIND', 'REDO', 'RETCON', 'REVERT'] as const;
export const EDIT_ACTIONS = ['AMEND', 'STRIKE', 'INSERT'] as const;
export const CONFLICT_KINDS = ['REPAIRED', 'VOIDED', 'BROUGHT_BACK', 'RULES_CHANGED', 'TRIMMED'] as const;

/** An entry that was edited on purpose, as opposed to one that only resolved differently. */
export interface EditNote {
  readonly action: (typeof EDIT_ACTIONS)[number];
  readonly entry: string;
}

export interface Conflict {
  readonly kind: (typeof CONFLICT_KINDS)[number];
  readonly entry: string;
}

/** At a position of the timeline as it was, so many entries go, and so many of the rewrite's own come in. */
export type Splice = readonly [at: number, remove: number, insert: number];

/** The key of the states that were reached in making a rewrite. JSON leaves it out, so it is never stored. */
export const CHECKPOINTS = Symbol('checkpoints');

/** Any change to the timeline other than play. It holds only the entries that changed. */
export interface Rewrite<State = unknown> {
  readonly kind: (typeof REWRITE_KINDS)[number];
  readonly reason?: string;
  /** What the whole table is told of why. */
  readonly publicNote?: string;
  /** The retcon that a revert takes back. */
  readonly reverts?: string;
  /** The revision whose timeline comes back, with its recorded outcomes, in place of any splices. */
  readonly restores?: number;
  readonly edits: readonly EditNote[];
  readonly conflicts: readonly Conflict[];
  /** In ascending order. */
  readonly splices: readonly Splice[];
  readonly entries: readonly Entry[];
  /** Spares the process that made the rewrite a second fold of all that follows it. */
  readonly [CHECKPOINTS]?: Checkpoints<State>;
}

export const NO_CHANGES = { edits: [], conflicts: [], splices: [], entries: [] } as const;

export const isRetcon = ({ kind }: Pick<Rewrite, 'kind'>): boolean => kind === 'RETCON' || kind === 'REVERT';

export const retconId = (revision: number): string => `r${revision}`;

/** A request that the timeline as it stands can't meet. */
export class TimelineError extends Error {
  constructor(
    readonly code:
      'NOTHING_TO_UNDO' | 'NOTHING_TO_REDO' | 'FIGHT_REQUIRED' | 'CONTRADICTORY_EDITS' | 'RETCON_SUPERSEDED',
    message: string,
  ) {
    super(message);
  }
}
