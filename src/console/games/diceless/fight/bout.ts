import { graphql } from '../../../generated/gql.js';
import type { BoutFragment } from '../../../generated/graphql.js';
import { spelledOut } from '../../../ui/words.js';

graphql(`
  fragment Bout on Fight {
    id
    turn
    phase
    sides
    sparring
    awaitingIds
    isStalled
    deadlineSeconds
    waitingSince
    fighters {
      side
      status
      guard
      heldOff
      barred
      offersTruce
      characterId
      character {
        __typename
        name
        kind
        owner
        ... on DicelessCharacter {
          hp
          maxHp
          health
        }
      }
    }
    declarations {
      characterId
      action
      skill
      spell
      voided
      targetId
      abilityName
      abilityTargetIds
    }
  }
`);

type InFight = BoutFragment['fighters'][number];

export type Fighter = InFight &
  Pick<NonNullable<InFight['character']>, 'name' | 'kind' | 'owner'> & {
    /** "2/3 HP · Guard 1" */
    readonly numbers: string;
  };

/** A fight's fighters by their ids. Those who share a name are numbered. */
export function fightersOf({ fighters }: BoutFragment): ReadonlyMap<string, Fighter> {
  const bearers = new Map<string, number>();
  return new Map(
    fighters.flatMap((fighter) => {
      if (fighter.character?.__typename !== 'DicelessCharacter') return [];
      const { name, kind, owner, hp, maxHp, health } = fighter.character;
      const number = (bearers.get(name) ?? 0) + 1;
      bearers.set(name, number);
      const numbers = `${hp === null ? spelledOut(health) : `${hp}/${maxHp ?? hp} HP`} · Guard ${fighter.guard}`;
      return [
        [fighter.characterId, { ...fighter, name: number > 1 ? `${name} (${number})` : name, kind, owner, numbers }],
      ];
    }),
  );
}
