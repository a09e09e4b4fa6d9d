import type { Storyteller } from '../../engine/index.js';
import type { D10LarpEvent } from './events.js';

export const storyteller: Storyteller<D10LarpEvent> = {
  tell(events, { linesOf }) {
    const movesOn = events.some(({ type }) => type === 'D10LarpChallengeBegan' || type === 'D10LarpChallengePut');
    // A result that the next challenge closes was told when it was rolled, and is news only for the blow that now lands.
    const isOldNews = (event: D10LarpEvent, next?: D10LarpEvent): boolean =>
      event.type === 'D10LarpResultAccepted' && !(next && 'attacker' in next && 'challenge' in next);
    return linesOf(events.filter((event, index) => !(movesOn && isOldNews(event, events[index + 1]))));
  },
};
