import type { SpansQuery } from '../generated/graphql.js';
import { listed } from '../ui/words.js';
import type { Backdrop, Marked } from './drawings/steps.js';
import { nightTitle } from './nights.js';
import { fightTitle, spansIn } from './spans.js';

export const isCrowded = ({ campaign }: SpansQuery): boolean => campaign.spans?.pageInfo.hasPreviousPage ?? false;

/** One character's fights, by whom they fought. Of a fight that was struck, nobody knows who was in it. */
function fightsOf(character: string, fights: SpansQuery): Marked[] {
  return spansIn(fights).flatMap((span) => {
    if (!span.fight) return [{ ...span, title: fightTitle(span) }];
    const { fighters } = span.fight;
    const own = fighters.find(({ characterId }) => characterId === character);
    const foes = fighters.flatMap((fighter) => (fighter.side !== own?.side && fighter.character?.name) || []);
    return own ? [{ ...span, title: listed(foes) }] : [];
  });
}

export function backdropOf(character: string, fights: SpansQuery, nights: SpansQuery | undefined): Backdrop {
  const { firstStep, lastStep } = fights.campaign.spans ?? {};
  return {
    firstStep: firstStep ?? 1,
    lastStep: lastStep ?? 1,
    // To mark only the latest would pass the rest off as peace.
    fights: isCrowded(fights) ? [] : fightsOf(character, fights),
    nights: (nights ? spansIn(nights) : []).flatMap(({ gameNight: night, ...span }) =>
      night ? [{ ...span, title: nightTitle(night), shorter: [`Night ${night.number}`, `${night.number}`] }] : [],
    ),
  };
}
