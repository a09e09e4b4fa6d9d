import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { useCampaign } from '../session/campaign.js';
import type { Card } from '../session/game.js';

const Owners = graphql(`
  query Owners {
    campaign {
      members(last: 100) {
        nodes {
          id
          name
          role
          isRevoked
        }
      }
    }
  }
`);

/** Who plays a character, unless that goes without saying: an NPC is the GMs', and a player knows their own. */
export function usePlayerOf(): (character: Card) => string | undefined {
  const { me, isGm } = useCampaign();
  const members = useRead(Owners, {}).data?.campaign.members?.nodes;
  return ({ owner, kind }) => {
    const member = members?.find(({ id }) => id === owner);
    if (!member || (member.role === 'GM' && kind === 'NPC') || (owner === me.id && !isGm)) return undefined;
    return member.isRevoked ? `${member.name}, who has left` : member.name;
  };
}
