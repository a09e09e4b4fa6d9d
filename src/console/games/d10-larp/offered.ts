import { useRead } from '../../api/hooks.js';
import type { D10LarpCardFragment } from '../../generated/graphql.js';
import { useCampaign } from '../../session/campaign.js';
import type { Card } from '../../session/game.js';
import { useAskings } from './asked.js';
import { CHALLENGES } from './forms.js';
import { UnderWay } from './round.js';

export const canAct = ({ dead, staked }: D10LarpCardFragment): boolean => !dead && !staked;

/** Whether a character has put a challenge that still waits, beside which they can put no other. */
export const useIsWaiting = (id: string | undefined): boolean =>
  useAskings().some(({ kind, characterId }) => characterId === id && ['WAITING', 'ANSWER_OFFER'].includes(kind));

/** The commands of the toolbar that are of no use to this member just now. */
export function useWithheld(own: Card<D10LarpCardFragment> | undefined): string[] {
  const { isGm } = useCampaign();
  const { d10LarpRound, d10LarpHouseRules } = useRead(UnderWay, {}).data?.campaign ?? {};
  const isWaiting = useIsWaiting(own?.id);
  if (!isGm && !(own && canAct(own))) return CHALLENGES;
  const asksDefenders = !isGm && d10LarpHouseRules?.defendersChoose !== false;
  return [
    ...(d10LarpRound?.round ? [] : ['d10LarpConsent', 'd10LarpContestedChallenge', 'd10LarpEndRounds']),
    // A player's contest begins from the prompt that their opponent's consent brings.
    ...(isGm ? [] : ['d10LarpContestedChallenge']),
    ...(isWaiting ? ['d10LarpPutChallenge'] : []),
    ...(own?.actionsLeft === 0 ? ['d10LarpConsent', 'd10LarpPutChallenge', 'd10LarpOpposedChallenge'] : []),
    ...(asksDefenders ? ['d10LarpOpposedChallenge'] : []),
  ];
}
