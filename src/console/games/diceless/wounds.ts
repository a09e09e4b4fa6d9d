import { useRead } from '../../api/hooks.js';
import { isBlank } from '../../forms/values.js';
import { graphql } from '../../generated/gql.js';
import type { Occasion } from '../../session/game.js';
import { quoted } from '../../timeline/story.js';
import type { Choice } from '../../ui/form.js';

const Wounds = graphql(`
  query Wounds($character: ID!, $at: ID) {
    campaign {
      character(id: $character, at: $at) {
        __typename
        ... on DicelessCharacter {
          wounds {
            entryId
            points
            severity
            entry {
              text
              command
            }
          }
        }
      }
    }
  }
`);

/** The serious wounds of whoever a form would prolong one of, newest first, by the entries in which they were taken. */
export function useWoundChoices({ at, command }: Occasion): Choice[] {
  const chosen = command?.name === 'prolongWound' ? command.values.character : undefined;
  const { data, isPlaceholderData } = useRead(Wounds, { character: String(chosen), at }, { enabled: !isBlank(chosen) });
  const character = isPlaceholderData ? undefined : data?.campaign.character;
  const wounds = character?.__typename === 'DicelessCharacter' ? (character.wounds ?? []) : [];
  const serious = wounds.filter(({ severity }) => severity === 'SERIOUS');
  return [...new Map(serious.map(({ entryId, entry }) => [entryId, entry]))].reverse().map(([value, entry]) => {
    const lost = serious.reduce((sum, { entryId, points }) => sum + (entryId === value ? points : 0), 0);
    return { value, label: `${lost} HP${entry ? `, in ${quoted(entry)}` : ''}` };
  });
}
