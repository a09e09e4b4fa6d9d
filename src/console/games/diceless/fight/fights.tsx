import type { ReactNode } from 'react';
import { useRead, useWrite } from '../../../api/hooks.js';
import { CommandButton } from '../../../forms/command-dialog.js';
import { graphql } from '../../../generated/gql.js';
import type { BoutFragment } from '../../../generated/graphql.js';
import { useCampaign } from '../../../session/campaign.js';
import { undo } from '../../../shell/undo.js';
import { Opener } from '../../../ui/dialog.js';
import { Loaded } from '../../../ui/states.js';
import { toast, toastError } from '../../../ui/toasts.js';
import type { Fighter } from './bout.js';
import { Countdown } from './countdown.js';
import { FightCard } from './fight-card.js';
import { ActFor } from './moves-of.js';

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

function Refereeing({ fight: { id: fight, deadlineSeconds: seconds } }: { fight: BoutFragment }): ReactNode {
  const undoing = useWrite((writer) => undo(writer, { scope: 'TURN', fight }), {
    onSuccess: toast,
    onError: toastError,
  });
  return (
    <div className="row">
      <button className="small" disabled={undoing.isPending} onClick={() => undoing.mutate()}>
        Undo the turn
      </button>
      {['timeOut', 'joinFight', 'setDeadline', 'endFight'].map((name) => (
        <CommandButton key={name} className="small" name={name} values={{ fight, seconds }} />
      ))}
    </div>
  );
}

/** The ways out of a fight that a player's own fighter has at any time. */
function Leaving({ fight }: { fight: BoutFragment }): ReactNode {
  const { me } = useCampaign();
  const own = fight.fighters.find(({ character, status }) => character?.owner === me.id && status === 'STANDING');
  const values = { character: own?.characterId };
  return (
    own && (
      <div className="row">
        {!own.offersTruce && <CommandButton className="small" name="offerTruce" values={values} />}
        <CommandButton className="small" name="forfeit" values={values} />
      </div>
    )
  );
}

function FightNow({ fight }: { fight: BoutFragment }): ReactNode {
  const { isGm, me } = useCampaign();
  const standIn = ({ characterId: id, name, kind, owner }: Fighter): ReactNode =>
    isGm &&
    kind === 'PC' &&
    owner !== me.id && (
      <Opener className="link small" label={`Act for ${name}`} dialog={<ActFor id={id} name={name} />}>
        Act for them
      </Opener>
    );
  return (
    <FightCard fight={fight} status={<Countdown fight={fight} />} byAwaited={standIn}>
      {isGm ? <Refereeing fight={fight} /> : <Leaving fight={fight} />}
    </FightCard>
  );
}

/** The fights that are open just after an entry, or now. */
export function Fights({ at }: { at?: string }): ReactNode {
  const Shown = at ? FightCard : FightNow;
  return (
    <Loaded query={useRead(OpenFights, { at })}>
      {({ campaign }) => campaign.fights?.nodes.map((fight) => <Shown key={fight.id} fight={fight} />)}
    </Loaded>
  );
}
