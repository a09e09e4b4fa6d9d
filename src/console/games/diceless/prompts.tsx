import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { CommandButton } from '../../forms/command-dialog.js';
import { graphql } from '../../generated/gql.js';
import { nameOf, Prompt, Reply } from '../../table/prompt.js';
import { Opener } from '../../ui/dialog.js';
import { Loaded } from '../../ui/states.js';
import { spelledOut } from '../../ui/words.js';
import { ActFor, MovesOf } from './fight/moves-of.js';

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
          id
          sparring
          character {
            name
          }
          opponent {
            name
          }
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
  const prompts = useRead(Awaiting, {}).data?.campaign.prompts;
  return Object.values(prompts ?? {}).flat().length;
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
          {prompts?.challenges.map(({ id, character, opponent, sparring }) => (
            <Prompt key={id} title={`${nameOf(character)} challenges ${nameOf(opponent)}${sparring ? ' to spar' : ''}`}>
              <div className="row">
                <Reply name="acceptChallenge" values={{ challenge: id }}>
                  Accept
                </Reply>
                <Reply name="declineChallenge" values={{ challenge: id }}>
                  Decline
                </Reply>
              </div>
            </Prompt>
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
        </div>
      )}
    </Loaded>
  );
}
