import { type Actor, type BasicSheet, forbid, present, sheetOf } from '../../engine/index.js';
import { isSuccess } from './judge.js';
import { type Challenge, conditionOf, type D10LarpState, type Parties } from './state.js';

export const partiesTo = ({ character, opponent }: Pick<Parties, 'character' | 'opponent'>): string[] =>
  present(character, opponent);

export const willpowerLeftOf = (state: D10LarpState, id: string): number =>
  Math.max(0, sheetOf(state, id).willpower - conditionOf(state, id).willpowerSpent);

export function losersOf({ character, opponent, result }: Challenge): string[] {
  if (!result || result.outcome === 'BOTH_SUCCEED') return [];
  if (result.outcome === 'BOTH_FAIL') return present(character, opponent);
  return present(isSuccess(result.outcome) ? opponent : character);
}

/** The open results that a new challenge of these characters closes. A secret one leaves those that the table sees. */
export const closedBy = ({ play }: D10LarpState, parties: readonly string[], secret: boolean): Challenge[] =>
  [...play.challenges.values()].filter(
    (open) => (open.secret || !secret) && partiesTo(open).some((party) => parties.includes(party)),
  );

/** Whether a player is up against someone else's PC, whom the house rules can protect. */
export const isAnotherPlayers = ({ kind, owner }: BasicSheet, actor: Actor): boolean =>
  actor.role !== 'GM' && kind === 'PC' && owner !== actor.id;

/** Under the house rule, a winner's player can't cut a retest off by beginning a challenge of these characters. */
export function awaitRetests(state: D10LarpState, parties: readonly string[], actor: Actor): void {
  if (!state.houseRules.retestsWait) return;
  for (const open of closedBy(state, parties, false)) {
    const losers = losersOf(open);
    const [loser] = losers;
    const winner = partiesTo(open).find((party) => !losers.includes(party));
    if (loser === undefined || winner === undefined || open.secret || open.willpowerSpent) continue;
    const sheet = sheetOf(state, loser);
    if (
      sheetOf(state, winner).owner === actor.id &&
      isAnotherPlayers(sheet, actor) &&
      willpowerLeftOf(state, loser) > 0
    )
      forbid(`${sheet.name} may still retest. Wait until their player or a GM accepts the result.`, 'd10.retests');
  }
}
