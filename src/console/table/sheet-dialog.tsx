import type { ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { CommandButton } from '../forms/command-dialog.js';
import { graphql } from '../generated/gql.js';
import type { SheetQuery } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Dialog } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';
import { spelledOut } from '../ui/words.js';

const Sheet = graphql(`
  query Sheet($id: ID!, $at: ID) {
    campaign {
      character(id: $id, at: $at) {
        __typename
        id
        owner
        hidden
        ... on DicelessCharacter {
          concept
          combatRating
          equipment
          combatSkills
          majorSpells
          utilitySkills
          warnings
          attributes {
            str
            dex
            con
            int
            wis
            cha
          }
          wounds {
            points
            severity
          }
          sheet {
            name
            concept
            kind
            owner
            playerName
            age
            combatRating
            maxHp
            sanity
            magicalPotential
            attackDamage
            attributes {
              str
              dex
              con
              int
              wis
              cha
            }
            combatSkills
            majorSpells
            utilitySkills
            equipment
            heavyArmor
            shield
            weapon {
              blunt
              ranged
              twoHanded
            }
            waypoints
            wealth
            belongings
            notes
          }
        }
      }
    }
  }
`);

type Character = NonNullable<SheetQuery['campaign']['character']>;

const named = (names: readonly string[] | null): string | undefined => names?.map(spelledOut).join(', ');

function Facts({ facts }: { facts: Readonly<Record<string, string | number | null | undefined>> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts).map(
        ([name, fact]) =>
          (fact ?? '') !== '' && (
            <div key={name}>
              <dt>{spelledOut(name)}</dt>
              <dd>{fact}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function DicelessSheet({
  character,
}: {
  character: Extract<Character, { __typename: 'DicelessCharacter' }>;
}): ReactNode {
  const { concept, attributes, combatRating, equipment, sheet, wounds, warnings } = character;
  return (
    <>
      <div className="gauges">
        {Object.entries(attributes ?? {}).map(([name, value]) => (
          <p key={name} className="gauge">
            <b>{value}</b> <span>{spelledOut(name)}</span>
          </p>
        ))}
      </div>
      <Facts
        facts={{
          concept,
          combatRating,
          magicalPotential: sheet?.magicalPotential,
          combatSkills: named(character.combatSkills),
          majorSpells: named(character.majorSpells),
          utilitySkills: named(character.utilitySkills),
          equipment,
          wounds: wounds?.map(({ points, severity }) => `${points} ${severity.toLowerCase()}`).join(', '),
          waypoints: sheet?.waypoints.join(', '),
          wealth: sheet?.wealth,
          belongings: sheet?.belongings,
          notes: sheet?.notes,
          warnings: warnings?.join(' '),
        }}
      />
    </>
  );
}

function Actions({ character }: { character: Character }): ReactNode {
  const { me, isGm } = useCampaign();
  if (!isGm && character.owner !== me.id) return null;
  const values = { character: character.id };
  return (
    <div className="dialog-foot row">
      <CommandButton name="adjudicate" values={values} />
      <CommandButton name={isGm ? 'useSkill' : 'proposeSkill'} values={values} />
      <CommandButton name="castSpell" values={values} />
      <CommandButton name="editSheet" values={values} standing={character.sheet ?? undefined} />
      {character.hidden && <CommandButton name="revealCharacter" values={values} />}
    </div>
  );
}

export function SheetDialog({ id, name, at }: { id: string; name: string; at?: string }): ReactNode {
  const query = useRead(Sheet, { id, at });
  const character = query.data?.campaign.character;
  return (
    <Dialog title={name} about={at && 'As the sheet stood at this moment.'}>
      <div className="dialog-body stack" tabIndex={0}>
        <Loaded query={query}>{() => character && <DicelessSheet character={character} />}</Loaded>
      </div>
      {character && !at && <Actions character={character} />}
    </Dialog>
  );
}
