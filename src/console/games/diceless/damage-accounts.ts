import type { Tellings } from '../../charts/filters.js';
import { graphql } from '../../generated/gql.js';
import type { DamageTableQuery } from '../../generated/graphql.js';

export const DamageTable = graphql(`
  query DamageTable(
    $gameNight: ID
    $fight: ID
    $character: ID
    $kind: CharacterKind
    $sparring: Boolean
    $telling: Telling
  ) {
    campaign {
      damageStats(
        gameNight: $gameNight
        fight: $fight
        character: $character
        kind: $kind
        sparring: $sparring
        telling: $telling
      ) {
        nodes {
          characterId
          name
          character {
            name
            kind
          }
          hpDamageDealt
          guardDamageDealt
          hpDamageTaken
          guardDamageTaken
          gameNights {
            gameNight
            hpDamageDealt
            guardDamageDealt
            hpDamageTaken
            guardDamageTaken
          }
        }
        pageInfo {
          hasNextPage
        }
      }
    }
  }
`);

/** The service lists so many of each character's latest nights, so no earlier one is known for everybody. */
export const MOST_NIGHTS = 20;

type Stats = NonNullable<DamageTableQuery['campaign']['damageStats']>['nodes'][number];
export type Damage = Omit<Stats, 'characterId' | 'name' | 'character'>;
export type Side = 'Dealt' | 'Taken';

export interface Account {
  readonly label: string;
  readonly now: Damage;
  /** Only if a retcon has changed it. */
  readonly played?: Damage;
}

const NONE: Damage = { hpDamageDealt: 0, guardDamageDealt: 0, hpDamageTaken: 0, guardDamageTaken: 0, gameNights: [] };

export const pointsOf = (damage: Omit<Damage, 'gameNights'>, side: Side): { hp: number; guard: number } => ({
  hp: damage[`hpDamage${side}`],
  guard: damage[`guardDamage${side}`],
});

/** Nothing is known of one who is missing from a page that has a next. */
function damageIn({ campaign: { damageStats } }: DamageTableQuery, id: string): Damage | undefined {
  const found = damageStats?.nodes.find(({ characterId }) => characterId === id);
  if (!found) return damageStats?.pageInfo.hasNextPage ? undefined : NONE;
  const { characterId, name, character, ...damage } = found;
  return damage;
}

const labelOf = ({ character, name }: Stats): string =>
  character ? `${character.name}${character.kind === 'NPC' ? ' (NPC)' : ''}` : `${name} (struck)`;

/** Those whom a retcon changed, and then the rest, each with the most damage first. */
export function accountsIn({ corrected, played }: Tellings<DamageTableQuery>): Account[] {
  const listed = [corrected, played].flatMap((answer) => answer?.campaign.damageStats?.nodes ?? []);
  return [...new Map(listed.map((stats) => [stats.characterId, labelOf(stats)]))]
    .flatMap(([id, label]): Account[] => {
      const [now, then] = [damageIn(corrected, id), played && damageIn(played, id)];
      return now ? [{ label, now, played: JSON.stringify(then) === JSON.stringify(now) ? undefined : then }] : [];
    })
    .toSorted((one, other) => Number(!one.played) - Number(!other.played));
}
