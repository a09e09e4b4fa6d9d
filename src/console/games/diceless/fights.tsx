import type { ReactNode } from 'react';
import { useRead, useWrite } from '../../api/hooks.js';
import { CommandButton } from '../../forms/command-dialog.js';
import { graphql } from '../../generated/gql.js';
import type { BoutFragment } from '../../generated/graphql.js';
import { useCampaign } from '../../session/campaign.js';
import { undo } from '../../shell/undo.js';
import { Opener } from '../../ui/dialog.js';
import { Loaded } from '../../ui/states.js';
import { toast, toastError } from '../../ui/toasts.js';
import { spelledOut } from '../../ui/words.js';
import { ActFor } from './moves-of.js';

graphql(`
  fragment Bout on Fight {
    id
    turn
    phase
    sides
    sparring
    awaitingIds
    fighters {
      side
      status
      guard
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
    }
  }
`);

const OpenFights = graphql(`
  query OpenFights($at: ID) {
    campaign {
      fights(open: true, at: $at, last: 5) {
        nodes {
          ...Bout
        }
      }
    }
  }
`);

function Fighter({
  fight,
  fighter,
  isNow,
}: {
  fight: BoutFragment;
  fighter: BoutFragment['fighters'][number];
  isNow: boolean;
}): ReactNode {
  const { isGm, me } = useCampaign();
  const { characterId: id, character, status, guard } = fighter;
  if (character?.__typename !== 'DicelessCharacter') return null;
  const { name, hp, maxHp, health, kind, owner } = character;
  const move = fight.declarations.find(({ characterId }) => characterId === id);
  const target = fight.fighters.find(({ characterId }) => characterId === move?.targetId)?.character?.name;
  const isAwaited = fight.awaitingIds.includes(id);
  return (
    <li className={status === 'STANDING' ? 'fighter' : 'fighter out'}>
      <div className="row">
        <strong>{name}</strong>
        {status !== 'STANDING' && <span className="badge">{spelledOut(status)}</span>}
        {isAwaited && <span className="badge accent">Awaited</span>}
        {isAwaited && isNow && isGm && kind === 'PC' && owner !== me.id && (
          <Opener className="link small" label={`Act for ${name}`} dialog={<ActFor id={id} name={name} />}>
            Act for them
          </Opener>
        )}
      </div>
      <span className="quiet numbers">
        {hp === null ? spelledOut(health) : `${hp}/${maxHp ?? hp} HP`} · Guard {guard}
      </span>
      {move && (
        <p className={move.voided ? 'declared struck' : 'declared'}>
          {[
            spelledOut(move.action),
            move.spell && spelledOut(move.spell),
            target,
            move.skill && `with ${spelledOut(move.skill)}`,
          ]
            .filter(Boolean)
            .join(' ')}
        </p>
      )}
    </li>
  );
}

function Refereeing({ fight }: { fight: string }): ReactNode {
  const undoing = useWrite((writer) => undo(writer, { scope: 'TURN', fight }), {
    onSuccess: toast,
    onError: toastError,
  });
  return (
    <div className="row">
      <button className="small" disabled={undoing.isPending} onClick={() => undoing.mutate()}>
        Undo the turn
      </button>
      {['timeOut', 'joinFight', 'endFight'].map((name) => (
        <CommandButton key={name} className="small" name={name} values={{ fight }} />
      ))}
    </div>
  );
}

/** The fights that are open just after an entry, or now. */
export function Fights({ at }: { at?: string }): ReactNode {
  const { isGm } = useCampaign();
  return (
    <Loaded query={useRead(OpenFights, { at })}>
      {({ campaign }) =>
        campaign.fights?.nodes.map((fight) => (
          <section key={fight.id} className="card stack fight" aria-label={`Fight: ${fight.sides.join(' against ')}`}>
            <div className="row">
              <h2>
                {fight.sparring ? 'Sparring' : 'Fight'}, turn {fight.turn}
              </h2>
              <span className="badge">{fight.phase === 'REACTING' ? 'Waiting for reactions' : 'Declaring'}</span>
            </div>
            <div className="sides">
              {fight.sides.map((side) => (
                <div key={side}>
                  <h3 className="label">{side}</h3>
                  <ul>
                    {fight.fighters
                      .filter((fighter) => fighter.side === side)
                      .map((fighter) => (
                        <Fighter key={fighter.characterId} {...{ fight, fighter }} isNow={!at} />
                      ))}
                  </ul>
                </div>
              ))}
            </div>
            {isGm && !at && <Refereeing fight={fight.id} />}
          </section>
        ))
      }
    </Loaded>
  );
}
