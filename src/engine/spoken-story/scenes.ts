import type { Topic } from '../differences/difference.js';
import type { Register } from '../register.js';
import type { Sight } from '../secrets/sight.js';

export interface Scene {
  /** The entry that set it, by its first id. */
  readonly id: string;
  readonly title: string;
  readonly secret: boolean;
}

/** What every game's state holds of the spoken story. Speech and notes change nothing, and leave no trace in it. */
export interface WithScenes {
  /** In story order. */
  readonly scenes: Register<Scene>;
}

/** A secret scene neither begins nor ends one for those who can't see it. */
export const scenesSeen = (scenes: Iterable<Scene>, { isGm }: Sight): Scene[] =>
  [...scenes].filter(({ secret }) => isGm || !secret);

export const scenesTopic: Topic<WithScenes, Scene> = {
  kind: 'TABLE',
  keptIn: ({ scenes }) => scenes,
  things: ({ scenes }) => [...scenes].map((scene) => [scene.id, scene]),
  name: ({ title }) => `the scene “${title}”`,
};
