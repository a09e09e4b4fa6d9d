import { deepEqual, throws } from 'node:assert/strict';
import type { Game } from '../engine/game.js';
import { picked } from '../engine/lists.js';
import { Sight } from '../engine/secrets/sight.js';
import { type Entry, fold } from '../engine/timeline/entry.js';
import { sightOfEntry } from '../engine/timeline/sight-of-entry.js';
import { asStored } from './as-stored.js';
import { actorNamed, entryOf, type Step } from './step.js';

/** What a command comes to. Each method throws an AssertionError unless it is so. */
export interface When {
  /** Exactly these events, in this order, with these fields. */
  thenEvents(...events: readonly object[]): When;
  /** All that a member sees of them. */
  thenSeenBy(member: string, ...events: readonly object[]): When;
  thenRefused(rule: string): void;
}

/** Plays the steps in a new campaign, ready for one more. */
export function given<State>(game: Game<State>, ...steps: readonly Step[]): { when(...step: Step): When } {
  const entryAt = (state: State, step: Step, index: number): Entry =>
    entryOf(game, state, step, index + 1, `seed-${index + 1}`);
  const before = steps.reduce(
    (state, step, index) => fold(game, state, entryAt(state, step, index)),
    game.initialState,
  );

  return {
    when(...step) {
      const played = (): Entry => entryAt(before, step, steps.length);
      return {
        thenEvents(...events) {
          deepEqual(played().events, asStored(events));
          return this;
        },
        thenSeenBy(member, ...events) {
          const entry = played();
          const sight = sightOfEntry(Sight.of(game, actorNamed(member), fold(game, before, entry)), entry.id);
          deepEqual(asStored(picked(entry.events, (event) => game.events.show(event, sight))), asStored(events));
          return this;
        },
        thenRefused(rule) {
          throws(played, { rule }, `${step[0]} was not refused by the rule ${rule}.`);
        },
      };
    },
  };
}
