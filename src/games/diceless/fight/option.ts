import type { DeclareInput } from './declare.js';
import type { ReactInput } from './react.js';

/** How far a listed spell or ability can be spread beyond its one target. */
export interface Spread {
  readonly maxTargets: number;
  readonly points: number | null;
  readonly candidates: readonly string[];
}

export type Option =
  | { readonly command: 'declare'; readonly input: DeclareInput; readonly spread: Spread | null }
  | { readonly command: 'react'; readonly input: ReactInput; readonly spread: null };
