import type { ReactNode } from 'react';
import { useRead, useWrite } from '../../api/hooks.js';
import { replace, standingOf } from '../../api/standing.js';
import { CommandButton } from '../../forms/command-dialog.js';
import { graphql } from '../../generated/gql.js';
import type { GrantsFragment } from '../../generated/graphql.js';
import { useCampaign } from '../../session/campaign.js';
import { nameOf, Reply } from '../../table/prompt.js';
import { Chips } from '../../ui/chips.js';
import { Dialog, Opener } from '../../ui/dialog.js';
import { Loaded } from '../../ui/states.js';
import { toastError } from '../../ui/toasts.js';
import type { Diceless } from './diceless-card.js';
import { Builder } from './homebrew/builder.js';
import { CopyDialog } from './homebrew/monster.js';
import { conditionTold, itemTold } from './homebrew/terms.js';
import { useReferences } from './references.js';

const Actor = graphql(`
  query Actor($id: ID!) {
    campaign {
      revision
      character(id: $id) {
        __typename
        ...Card
        ...DicelessCard
        ...Grants
      }
    }
  }
`);

graphql(`
  fragment Grants on DicelessCharacter {
    abilities
    consents {
      deed
      casterId
      caster {
        name
      }
    }
  }
`);

interface Of {
  readonly character: Diceless & GrantsFragment;
}

function Part({ title, more, children }: { title: string; more?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title}>
      <div className="heading">
        <h3>{title}</h3>
        <div>{more}</div>
      </div>
      <ul className="rows">{children}</ul>
    </section>
  );
}

function Conditions({ character: { id, conditions } }: Of): ReactNode {
  const apply = (
    <Opener className="small" dialog={<Builder name="applyCondition" values={{ characters: [id] }} />}>
      Apply a condition…
    </Opener>
  );
  return (
    <Part title="Conditions" more={apply}>
      {conditions.map((borne, index) => (
        <li key={index}>
          {conditionTold(borne)}
          {borne.item === null ? (
            <Reply className="small" name="removeCondition" values={{ characters: [id], condition: borne.condition }}>
              End it
            </Reply>
          ) : (
            <span className="quiet">From an item</span>
          )}
        </li>
      ))}
    </Part>
  );
}

function Items({ character: { id, items, fightId } }: Of): ReactNode {
  const { isGm } = useCampaign();
  const give = isGm && (
    <Opener className="small" dialog={<Builder title="Give an item" name="moveItem" values={{ to: id }} />}>
      Give an item…
    </Opener>
  );
  const moving = (title: string, item: string, fields: readonly string[]): ReactNode => (
    <Opener
      className="small"
      dialog={
        <Builder
          title={title}
          required={fields}
          name="moveItem"
          values={{ item, from: id }}
          shows={(field) => fields.includes(field)}
        />
      }
    >
      {title}…
    </Opener>
  );
  if (!isGm && !items?.length) return null;
  return (
    <Part title="Items" more={give}>
      {items?.map((carried) => (
        <li key={carried.item}>
          {itemTold(carried)}
          {(isGm || fightId === null) && (
            <div className="row">
              {moving('Hand over', carried.item, ['to', 'count'])}
              {moving('Discard', carried.item, ['count'])}
            </div>
          )}
        </li>
      ))}
    </Part>
  );
}

function Powers({ character: { id: character, abilities }, revision }: Of & { revision: number }): ReactNode {
  const defined = useReferences().ids.ability ?? [];
  const read = standingOf(useCampaign().ruleset, 'editSheet', character);
  const seen = { revision, values: { abilities } };
  const giving = useWrite(replace, { onError: toastError });
  const grant = (granted: readonly string[]): void =>
    giving.mutate({ read, seen, command: { name: 'editSheet', values: { character, abilities: granted } } });
  return (
    defined.length > 0 && (
      <fieldset disabled={giving.isPending}>
        <Chips
          label="Powers"
          hint="A tap grants one, or takes it away."
          choices={defined}
          picked={abilities ?? []}
          onChange={grant}
        />
      </fieldset>
    )
  );
}

const DEEDS = { CHANNELING: 'Giving HP to a spell', TRANSPORTATION: 'Being carried by Transportation', DEATH: 'Dying' };

function Consents({ character: { id: character, consents } }: Of): ReactNode {
  const withheld = Object.entries(DEEDS).filter(
    ([deed]) => !consents.some((given) => given.deed === deed && given.casterId === null),
  );
  return (
    <Part title="Consent">
      {consents.map(({ deed, casterId, caster }) => (
        <li key={`${deed} ${casterId}`}>
          <span>
            {DEEDS[deed]}
            {casterId !== null && `, for ${nameOf(caster)} only`} <span className="badge accent">Given</span>
          </span>
          <Reply className="small" name="consent" values={{ character, deed, caster: casterId, given: false }}>
            Withdraw
          </Reply>
        </li>
      ))}
      {withheld.map(([deed, told]) => (
        <li key={deed}>
          {told}
          <CommandButton className="small" name="consent" values={{ character, deed }}>
            Consent…
          </CommandButton>
        </li>
      ))}
    </Part>
  );
}

function Foot({ character: { id, kind, fightId } }: Of): ReactNode {
  const { isGm } = useCampaign();
  const values = { character: id };
  return (
    <div className="dialog-foot row">
      {fightId === null && <CommandButton name="challenge" values={values} />}
      <CommandButton name="setStandingAnswer" values={values} />
      {isGm && kind === 'NPC' && <Opener dialog={<CopyDialog id={id} />}>Copy…</Opener>}
      {fightId === null && <CommandButton name="retireCharacter" values={values} />}
    </div>
  );
}

/** What a GM, or a character's player, can do with them. */
export function ActionsDialog({ id, name }: { id: string; name: string }): ReactNode {
  const { isGm, me } = useCampaign();
  return (
    <Dialog title={name}>
      <Loaded query={useRead(Actor, { id })}>
        {({ campaign: { character, revision } }) =>
          character?.__typename === 'DicelessCharacter' && (
            <>
              <div className="dialog-body stack loose">
                {isGm && <Conditions character={character} />}
                <Items character={character} />
                {isGm && <Powers {...{ character, revision }} />}
                {character.owner === me.id && character.kind === 'PC' && <Consents character={character} />}
              </div>
              <Foot character={character} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  );
}
