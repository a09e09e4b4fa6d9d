import { useQuery } from '@tanstack/react-query';
import { request } from '../api/client.js';
import { inputOf } from '../api/schema.js';
import { isForGms } from '../forms/descriptions.js';
import { graphql } from '../generated/gql.js';
import type { CatalogueQuery } from '../generated/graphql.js';
import { useCampaign } from './campaign.js';

const Catalogue = graphql(`
  query Catalogue($ruleset: Ruleset!) {
    catalogue(ruleset: $ruleset) {
      commands
      rules {
        id
        name
        description
        value
      }
    }
  }
`);

/** The rules of the campaign's game, and those of its commands that are for this member. */
export function useCatalogue(): NonNullable<CatalogueQuery['catalogue']> {
  const { token, ruleset, isGm, me } = useCampaign();
  const { data } = useQuery({
    queryKey: ['catalogue', ruleset],
    queryFn: () => request(token, Catalogue, { ruleset }),
    staleTime: Infinity,
  });
  const { rules = [], commands = [] } = data?.catalogue ?? {};
  return { rules, commands: commands.filter((name) => isGm || (me.role === 'PLAYER' && !isForGms(inputOf(name)))) };
}
