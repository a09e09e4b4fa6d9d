import type { Game } from '../game.js';
import { type Entry, isSameResolution, type Repair, type Resolution } from './entry.js';
import { resolveOrVoid } from './resolve.js';

/** Whether a resolution by today's rules is what an entry recorded, in the form of its own version. */
export function isAsRecorded<State>(game: Game<State>, resolution: Resolution, entry: Entry): boolean {
  // A release may word a refusal anew.
  if (resolution.void && entry.void) return true;
  const asThen = <Deed extends Pick<Repair, 'events'>>(deed: Deed): Deed => ({
    ...deed,
    events: deed.events.map((event) => game.events.asOfVersion(event, entry.rulesVersion)),
  });
  return isSameResolution({ ...asThen(resolution), repairs: resolution.repairs?.map(asThen) }, entry);
}

/** Whether today's rules resolve a recorded entry differently, in the very state that it was recorded in. */
export const hasDrifted = <State>(game: Game<State>, stateThen: State, entry: Entry): boolean =>
  !isAsRecorded(game, resolveOrVoid(game, stateThen, entry).resolution, entry);
