import type { UseQueryResult } from '@tanstack/react-query';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import type { D10LarpAskedQuery } from '../../generated/graphql.js';
import type { Occasion, References } from '../../session/game.js';
import { nameOf } from '../../table/prompt.js';

const Asked = graphql(`
  query D10LarpAsked($at: ID) {
    campaign {
      d10LarpPrompts(first: 20, at: $at) {
        nodes {
          kind
          text
          challenge
          characterId
          opponentId
          character {
            name
          }
          opponent {
            name
          }
          options {
            ...D10LarpMove
          }
          unavailable {
            label
            message
          }
        }
        pageInfo {
          hasNextPage
        }
      }
    }
  }
`);

graphql(`
  fragment D10LarpMove on D10LarpOption {
    command
    label
    choices
    input {
      d10LarpDefend {
        character
        challenge
        attribute
      }
      d10LarpConsent {
        character
        opponent
        attribute
        given
      }
      d10LarpAnswerOffer {
        character
        challenge
        accepted
      }
      d10LarpWithdrawChallenge {
        character
        challenge
      }
      d10LarpContestedChallenge {
        attacker {
          character
          attribute
          skill
        }
        defender {
          character
          attribute
          skill
        }
      }
      d10LarpRetest {
        character
        challenge
        secret
        cause
      }
      d10LarpAcceptResult {
        character
        challenge
        secret
      }
      d10LarpAnswerQuestion {
        question
        answer
      }
    }
  }
`);

export type Asking = NonNullable<D10LarpAskedQuery['campaign']['d10LarpPrompts']>['nodes'][number];

export const useAsked = (at?: string): UseQueryResult<D10LarpAskedQuery> => useRead(Asked, { at });

export const useAskings = (at?: string): readonly Asking[] => useAsked(at).data?.campaign.d10LarpPrompts?.nodes ?? [];

export const useAwaitedCount = (): number => useAskings().filter(({ kind }) => kind !== 'WAITING').length;

/** A challenge, and the question that it opens, go by their parties. */
export function useReferences({ at }: Occasion): References {
  const named = useAskings(at).flatMap(({ challenge: value, character, opponent }) =>
    value ? [[value, { value, label: nameOf(character) + (opponent ? ` and ${opponent.name}` : '') }] as const] : [],
  );
  const challenges = [...new Map(named).values()];
  return { ids: { challenge: challenges, question: challenges } };
}
