import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { CommandButton } from '../../forms/command-dialog.js';
import { graphql } from '../../generated/gql.js';
import { matchupOf } from '../../table/matchup.js';
import { nameOf, Prompt, Reply } from '../../table/prompt.js';
import { Opener } from '../../ui/dialog.js';
import { Loaded } from '../../ui/states.js';
import { spelledOut } from '../../ui/words.js';
import { ChallengePrompt, PendingChallenges } from './challenges.js';
import { Fights } from './fight/fights.js';
import { ActFor, MovesOf } from './fight/moves-of.js';
import { RestPrompt } from './rests.js';

const Awaiting = graphql(`
  query Awaiting {
    campaign {
      prompts {
        moves {
          characterId
          character {
            name
          }
          phase
        }
        challenges {
          ...Duel
        }
        rests {
          ...Resting
        }
        stalledFights {
          id
          ...Matchup
        }
        proposals {
          id
          skill
          task
          character {
            name
          }
        }
        questions {
          id
          kind
          text
          character {
            name
          }
        }
      }
    }
  }
`);

/** A GM can be awaited for a whole horde, whose moves would fit neither a page nor one query. */
const MOST_UNFOLDED = 2;

/** How many things the game is waiting for from this member. */
export function useAwaitedCount(): number {
  const { rests = [], ...others } = useRead(Awaiting, {}).data?.campaign.prompts ?? {};
  return Object.values(others).flat().length + Math.min(1, rests.length);
}

/** All that the game is waiting for from this member. */
export function Prompts(): ReactNode {
  return (
    <Loaded query={useRead(Awaiting, {})}>
      {({ campaign: { prompts } }) => (
        <div className="stack" aria-live="polite">
          {prompts?.moves.slice(0, MOST_UNFOLDED).map(({ characterId, character, phase }) => (
            <Prompt key={characterId} title={`${nameOf(character)}${phase === 'REACTING' ? ' can react' : '’s move'}`}>
              <MovesOf character={characterId} />
            </Prompt>
          ))}
          {prompts && prompts.moves.length > MOST_UNFOLDED && (
            <Prompt title="Also awaited">
              <div className="row">
                {prompts.moves.slice(MOST_UNFOLDED).map(({ characterId, character }) => (
                  <Opener
                    key={characterId}
                    className="small"
                    dialog={<ActFor id={characterId} name={nameOf(character)} />}
                  >
                    {nameOf(character)}
                  </Opener>
                ))}
              </div>
            </Prompt>
          )}
          {prompts?.stalledFights.map((fight) => (
            <Prompt key={fight.id} title="Nobody can act" text={`The fight waits for you: ${matchupOf(fight)}.`}>
              <div className="row">
                <Reply className="move" name="timeOut" values={{ fight: fight.id }}>
                  Let the turn pass
                </Reply>
              </div>
            </Prompt>
          ))}
          {prompts?.challenges.map((challenge) => (
            <ChallengePrompt key={challenge.id} challenge={challenge} />
          ))}
          {prompts?.proposals.map(({ id, character, skill, task }) => (
            <Prompt key={id} title={`${nameOf(character)} asks to use ${spelledOut(skill)}`} text={task}>
              <div className="row">
                <CommandButton className="move" name="answerProposal" values={{ proposal: id, accept: true }}>
                  Allow…
                </CommandButton>
                <Reply name="answerProposal" values={{ proposal: id, accept: false }}>
                  Deny
                </Reply>
              </div>
            </Prompt>
          ))}
          {prompts?.questions.map(({ id, character, kind, text }) => (
            <Prompt key={id} title={`${spelledOut(kind)} by ${nameOf(character)}`} text={text}>
              <div className="row">
                <CommandButton className="move" name="answerQuestion" values={{ question: id }}>
                  Answer…
                </CommandButton>
              </div>
            </Prompt>
          ))}
          <RestPrompt rests={prompts?.rests ?? []} />
        </div>
      )}
    </Loaded>
  );
}

/** What the game is waiting for from anyone else: challenges and fights. */
export function UnderWay({ at }: { at?: string }): ReactNode {
  const asked = useRead(Awaiting, {}).data?.campaign.prompts?.challenges ?? [];
  return (
    <>
      <PendingChallenges {...{ at, asked }} />
      <Fights at={at} />
    </>
  );
}
