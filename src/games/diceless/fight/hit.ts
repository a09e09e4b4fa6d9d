import type { RuleId } from '../catalogue/rule-id.js';
import type { Severity } from '../enums.js';
import type { CauseNames } from '../homebrew/cause.js';
import type { HitSource } from './combat-events.js';

/** Damage on its way to a fighter. */
export interface Hit {
  readonly rule: RuleId;
  readonly target: string;
  readonly source: HitSource;
  readonly points: number;
  /** How many of the points pass the Guard. */
  readonly passing: number;
  readonly twoHanded: boolean;
  readonly severity: Severity;
  readonly cause?: CauseNames;
}

/** Where a hit's points go: into the Guard, through it once it is spent, or past it. */
export interface HitSplit {
  readonly guard: number;
  readonly overflow: number;
  readonly passing: number;
}
