import { createContext, use } from 'react';
import type { CampaignQuery } from '../generated/graphql.js';
import type { Game } from './game.js';

/** The campaign as the seated member knows it. */
export type Campaign = CampaignQuery['campaign'] & {
  readonly token: string;
  readonly isGm: boolean;
  readonly game: Game;
};

export const CampaignContext = createContext<Campaign | undefined>(undefined);

export function useCampaign(): Campaign {
  const campaign = use(CampaignContext);
  if (!campaign) throw new Error('Nobody is seated.');
  return campaign;
}
