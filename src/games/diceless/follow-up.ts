import type { GameEvent } from '../../engine/index.js';
import type { DicelessDraft } from './command.js';
import { advanceFight } from './fight/advance-fight.js';
import { dropIllusionsIfUnconscious } from './spells/illusion.js';
import { fellowUsersOf } from './spells/sources.js';

/** Follows up a command's events, and then the events of that, until nothing more follows. */
export function followUp(draft: DicelessDraft): void {
  for (let seen = 0; seen < draft.events.length;) {
    const fresh: readonly GameEvent[] = draft.events.slice(seen);
    seen = draft.events.length;
    const [touched, fights] = [new Set<string>(), new Set<string>()];
    for (const { character, fight } of fresh) {
      if (character !== undefined) touched.add(character);
      if (fight !== undefined) fights.add(fight);
    }
    for (const character of touched) dropIllusionsIfUnconscious(draft, character);

    const { state } = draft;
    // Whoever takes the last use of a shared spell may leave someone in another fight with no reaction to wait for.
    for (const id of [...touched])
      for (const fellow of fellowUsersOf(state, state.characters.get(id))) touched.add(fellow);
    for (const id of touched) {
      const { fight } = state.characters.get(id);
      if (fight !== null) fights.add(fight);
    }
    for (const fight of fights) advanceFight(draft, fight);
  }
}
