import { distinct } from '../lists.js';
import type { Outcome } from './command.js';
import { carryOn } from './fight/carry-on.js';
import { dropIllusionsIfUnconscious } from './spells/illusion.js';
import { fellowUsersOf } from './spells/sources.js';

/** Follows up a command's events, and then the events of that, until nothing more follows. */
export function settle(outcome: Outcome): void {
  for (let seen = 0; seen < outcome.events.length;) {
    const fresh = outcome.events.slice(seen);
    seen = outcome.events.length;
    const touched = distinct(fresh.flatMap((event) => ('character' in event ? event.character : [])));
    for (const character of touched) dropIllusionsIfUnconscious(outcome, character);

    const named = fresh.flatMap((event) => ('fight' in event ? (event.fight ?? []) : []));
    // Whoever takes the last use of a shared spell may leave someone in another fight with no reaction to wait for.
    const { state } = outcome;
    const affected = [...touched, ...touched.flatMap((id) => fellowUsersOf(state, state.characters.get(id)))];
    const joined = affected.flatMap((character) => state.characters.get(character).fight ?? []);
    for (const fight of distinct([...named, ...joined])) carryOn(outcome, fight);
  }
}
