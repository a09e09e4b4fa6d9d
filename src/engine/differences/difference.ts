import type { z } from 'zod';
import type { NameOf } from '../event-book.js';

/** What matters most comes first. */
export const DIFFERENCE_KINDS = [
  'LIFE',
  'FIGHT',
  'CAST',
  'OUTCOME',
  'OWNER',
  'CONDITION',
  'SHEET',
  'CLOCK',
  'EFFECT',
  'TABLE',
  'DETAIL',
] as const;

/** One way in which two timelines differ, in the game's words. */
export interface Difference {
  readonly kind: (typeof DIFFERENCE_KINDS)[number];
  readonly subject: string;
  readonly aspect: string;
  readonly before: string | null;
  readonly after: string | null;
  readonly text: string;
  readonly characters: readonly string[];
  readonly fight: string | null;
  readonly entry: string | null;
}

export const ABOUT_NOBODY = { characters: [], fight: null, entry: null } as const;

/** Something that a game keeps beside its characters and fights, such as its clock, or its effects. */
export interface Topic<State, Thing = unknown> {
  readonly kind: Extract<Difference['kind'], 'CLOCK' | 'EFFECT' | 'TABLE'>;
  /** Tells which of a thing's fields are characters or choices. */
  readonly shape?: z.ZodType;
  /** What the things are kept in. While it is the same object, they are not compared. */
  keptIn(state: State): unknown;
  /** Each under its id. By default, what they are kept in is the one thing. */
  things?(state: State): Iterable<readonly [id: string, thing: Thing]>;
  name(thing: Thing, nameOf: NameOf): string;
}

/** How a preview speaks of a game. Without it, views and gauges are compared, and their fields' names spelled out. */
export interface Vocabulary<State> {
  /** The game's word for a field, a choice, or the test that a type of event records. Null is for what is never told. */
  readonly words?: Readonly<Record<string, string | null>>;
  /** Fields that mostly follow from others, and are told only of someone in whom nothing else differs. */
  readonly minor?: readonly string[];
  /** What the thing with an id is called, if it is no character or fight. The path leads to the field that has the id. */
  nameOfId?(state: State, id: string, path: readonly string[]): string | undefined;
  /** What is true of a character, and is neither in their view nor a gauge. */
  unshown?(state: State, character: string): object;
  readonly topics?: readonly Topic<State>[];
}
