import type { Command, Pins } from '../commands/command.js';
import type { EntryStamp } from '../commands/draft.js';
import type { Objection } from '../commands/refusal.js';
import type { GameEvent } from '../event-book.js';
import type { GameRules } from '../game-rules.js';
import { isRecord } from '../shapes.js';

/** The ways to make a retcon that keep the story: by trimming entries, and by filling in what a fight now lacks. */
export const STORY_MODES = ['KEEP_ENDINGS', 'PLAY_ON'] as const;
export type StoryMode = (typeof STORY_MODES)[number];

/** What was asked for. A retcon edits intents, and resolves them again. */
export interface Intent {
  readonly id: string;
  /** The member who gave the command; none for the service itself, as when a deadline passes. */
  readonly author: string | null;
  /** In real time. */
  readonly time: string;
  readonly command: Command;
  readonly pins: Pins;
  readonly seed?: string;
  /** The retcon that last amended or inserted it. */
  readonly retcon?: string;
  /** The id that it had before it was first moved. */
  readonly firstId?: string;
  /** Whether a retcon made it up. */
  readonly isFilledIn?: true;
  /** The mode in which it was first trimmed. Every later retcon trims it the same way, whatever its own mode. */
  readonly trims?: StoryMode;
}

/** An ordinary command that must have happened for an entry to apply. */
export interface Repair {
  readonly command: Command;
  readonly events: readonly GameEvent[];
}

/** What came of an intent. */
export interface Resolution {
  readonly rulesVersion: number;
  readonly repairs?: readonly Repair[];
  readonly events: readonly GameEvent[];
  /** Why the entry no longer applies. It keeps its place, and has no events. */
  readonly void?: Objection;
  /** What was done in place of the whole command, of which only a part is legal. */
  readonly trimmed?: { readonly command: Command; readonly leftOut: readonly string[] };
}

export type Entry = Intent & Resolution;

export function intentOf({ rulesVersion, repairs, events, void: objection, trimmed, ...intent }: Entry): Intent {
  return intent;
}

export const stampFor = (intent: Intent): EntryStamp =>
  intent.firstId === undefined
    ? intent
    : { id: intent.firstId, placedAs: intent.id, time: intent.time, seed: intent.seed };

export const allEventsOf = ({ repairs, events }: Resolution): readonly GameEvent[] =>
  repairs ? [...repairs.flatMap((repair) => repair.events), ...events] : events;

/** Applies recorded events. No rule is asked, so a new release can't change what has happened. */
export function fold<State>(game: GameRules<State>, state: State, entry: Entry): State {
  const stamp = stampFor(entry);
  let next = state;
  for (const event of allEventsOf(entry)) next = game.events.evolve(next, event, stamp);
  return next;
}

/** Compares as stored, where a field that is undefined is no field, and the order of fields means nothing. */
export function isSameWhenStored(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && areSameWhenStored(a, b);
  if (!isRecord(a) || !isRecord(b)) return false;
  for (const key in a) if (!isSameWhenStored(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

const areSameWhenStored = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => isSameWhenStored(item, b[index]));

export const isSameResolution = (a: Resolution, b: Resolution): boolean =>
  isSameWhenStored(a.events, b.events) &&
  isSameWhenStored(a.repairs, b.repairs) &&
  isSameWhenStored(a.void, b.void) &&
  isSameWhenStored(a.trimmed, b.trimmed);
