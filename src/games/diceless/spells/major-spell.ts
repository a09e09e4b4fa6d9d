import type { SpellRule } from '../catalogue/rule-id.js';
import type { DicelessDraft } from '../command.js';
import type { Deed } from '../enums.js';
import type { Fight } from '../fight/fight.js';
import type { Hit } from '../fight/hit.js';
import type { DicelessState } from '../state.js';
import type { Cast, CastAttempt } from './cast.js';
import type { Casting } from './casting.js';

/** Whom a casting can be aimed at. In a fight, every target must also be standing in it. */
export interface Aim {
  readonly fewest: number;
  readonly most: number;
  /** The points to spread among the targets, for a spell that has any. */
  readonly points?: number;
  readonly opponentsOnly?: true;
  readonly othersOnly?: true;
  readonly theDead?: true;
}

export const NOBODY: Aim = { fewest: 0, most: 0 };
export const ONE_TARGET: Aim = { fewest: 1, most: 1 };

/** Where in a turn a spell works. */
export type SpellStep = 'ESCAPES' | 'GAINS' | 'EFFECTS';

/** The fields of a casting that only some spells read. */
export const DETAILS = ['effect', 'question', 'detectMagic', 'distance', 'waypoint'] as const;

/** A major spell, whole, at each power and as a speciality. */
export interface MajorSpell {
  readonly rule: SpellRule;
  readonly name: string;
  readonly description: string;
  readonly speciality: string;
  readonly ruling?: string;
  readonly step: SpellStep;
  readonly reads?: readonly (typeof DETAILS)[number][];
  /** What its targets must have consented to. */
  readonly needsConsent?: Deed;
  /** Whether it is aimed at its caster when no target is named. */
  readonly defaultsToCaster?: true;
  /** Whether all that it does ends with the fight. */
  readonly fitForSparring?: true;
  aim(spell: Casting, isInFight: boolean): Aim;
  /** The other ways to cast it in a fight, each of which is listed as an option. */
  choices?(state: DicelessState, fight: Fight): Partial<Casting>[];
  /** Why it can't be cast, beyond what holds for every spell. */
  objection?(state: DicelessState, attempt: CastAttempt): string | undefined;
  hits?(cast: Cast): Hit[];
  /** What it does once it is paid for and nothing has countered it. */
  work(draft: DicelessDraft, cast: Cast): void;
}

/** How long an illusion or a ward lasts for each point of power. */
export const MINUTES_A_POINT = 10;
