import type { Voice } from '../../../engine/index.js';
import type { DicelessEvent } from '../events.js';

/** An event as its reader sees it. Its secret fields may be missing, so the story reads none. */
export type Told<Type = DicelessEvent['type']> = Extract<DicelessEvent, { type: Type }>;

/** What one passage must know of the rest of its turn. */
export interface TurnVoice extends Voice {
  readonly fallen: ReadonlySet<string>;
  /** Those whose spell was cast, failed or was countered. */
  readonly casters: ReadonlySet<string>;
}

export const those = <Type extends Told['type']>(events: readonly Told[], ...types: readonly Type[]): Told<Type>[] =>
  events.filter((event): event is Told<Type> => types.some((type) => type === event.type));
