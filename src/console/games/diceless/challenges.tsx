import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { graphql } from '../../generated/gql.js';
import type { DuelFragment } from '../../generated/graphql.js';
import { useCampaign } from '../../session/campaign.js';
import { nameOf, Prompt, Reply } from '../../table/prompt.js';
import { counted } from '../../ui/words.js';

graphql(`
  fragment Duel on Challenge {
    id
    sparring
    deadlineSeconds
    character {
      name
      owner
    }
    opponent {
      name
    }
  }
`);

const Pending = graphql(`
  query PendingChallenges($at: ID) {
    campaign {
      challenges(at: $at, last: 20) {
        nodes {
          ...Duel
        }
      }
    }
  }
`);

const titleOf = ({ character, opponent, sparring }: DuelFragment): string =>
  `${nameOf(character)} challenges ${nameOf(opponent)}${sparring ? ' to spar' : ''}`;

export function ChallengePrompt({ challenge }: { challenge: DuelFragment }): ReactNode {
  const { id, deadlineSeconds: seconds } = challenge;
  return (
    <Prompt title={titleOf(challenge)} text={seconds === null ? null : `Each move has ${counted(seconds, 'second')}.`}>
      <div className="row">
        <Reply name="acceptChallenge" values={{ challenge: id }}>
          Accept
        </Reply>
        <Reply name="declineChallenge" values={{ challenge: id }}>
          Decline
        </Reply>
      </div>
    </Prompt>
  );
}

/** The challenges that await an answer, but for those that this member is asked about. */
export function PendingChallenges({ at, asked }: { at?: string; asked: readonly DuelFragment[] }): ReactNode {
  const { isGm, me } = useCampaign();
  const challenges = useRead(Pending, { at }).data?.campaign.challenges?.nodes ?? [];
  const mayWithdraw = ({ character }: DuelFragment): boolean =>
    !at && (isGm || (me.role === 'PLAYER' && character?.owner === me.id));
  return challenges
    .filter(({ id }) => at !== undefined || !asked.some((own) => own.id === id))
    .map((challenge) => (
      <section key={challenge.id} className="card heading" aria-label={titleOf(challenge)}>
        <h2>{titleOf(challenge)}</h2>
        <span className="badge">Waiting for {nameOf(challenge.opponent)}</span>
        {mayWithdraw(challenge) && (
          <div>
            <Reply className="small" name="declineChallenge" values={{ challenge: challenge.id }}>
              Call it off
            </Reply>
          </div>
        )}
      </section>
    ));
}
