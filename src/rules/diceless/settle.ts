import { distinct } from '../lists.js';
import type { Outcome } from './command.js';
import { carryOn } from './fight/carry-on.js';
import { dropIllusionsIfUnconscious } from './spells/illusion.js';

/** Follows up a command's events, and then the events of that, until nothing more follows. */
export function settle(outcome: Outcome): void {
  for (let seen = 0; seen < outcome.events.length;) {
    const fresh = outcome.events.slice(seen);
    seen = outcome.events.length;
    const touched = distinct(fresh.flatMap((event) => ('character' in event ? event.character : [])));
    for (const character of touched) dropIllusionsIfUnconscious(outcome, character);

    const named = fresh.flatMap((event) => ('fight' in event ? (event.fight ?? []) : []));
    const joined = touched.flatMap((character) => outcome.state.characters.get(character).fight ?? []);
    for (const fight of distinct([...named, ...joined])) carryOn(outcome, fight);
  }
}
