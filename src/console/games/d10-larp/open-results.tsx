import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.js';
import { CommandButton } from '../../forms/command-dialog.js';
import { graphql } from '../../generated/gql.js';
import { useCampaign } from '../../session/campaign.js';
import { nameOf, Prompt, Reply } from '../../table/prompt.js';
import { Loaded } from '../../ui/states.js';
import { spelledOut } from '../../ui/words.js';

const Unsettled = graphql(`
  query Unsettled {
    campaign {
      d10LarpRound {
        round
      }
      d10LarpOpenResults(last: 20) {
        nodes {
          id
          outcome
          secret
          willpowerSpent
          character {
            name
          }
          opponent {
            name
          }
          losers {
            id
            name
            owner
          }
        }
      }
      d10LarpQuestions(open: true, last: 20) {
        nodes {
          id
          kind
          character {
            name
          }
          opponent {
            name
          }
        }
      }
    }
  }
`);

/** What a d10 LARP table is waiting on: results that can still be retested, and questions for the Narrator. */
export function OpenResults(): ReactNode {
  const { me, isGm } = useCampaign();
  return (
    <Loaded query={useRead(Unsettled, {})}>
      {({ campaign: { d10LarpRound, d10LarpOpenResults, d10LarpQuestions } }) => (
        <div className="stack" aria-live="polite">
          {typeof d10LarpRound?.round === 'number' && (
            <div className="heading">
              <h2>Round {d10LarpRound.round}</h2>
              <CommandButton className="small" name="d10LarpEndRounds" />
            </div>
          )}
          {d10LarpOpenResults?.nodes.map(({ id, character, opponent, outcome, losers, secret, willpowerSpent }) => (
            <Prompt
              key={id}
              title={`${nameOf(character)}${opponent ? ` against ${opponent.name}` : ''}: ${spelledOut(outcome).toLowerCase()}`}
              text="The result is open to a retest."
            >
              {losers
                .filter(({ owner }) => isGm || owner === me.id)
                .map((loser) => {
                  const values = { challenge: id, character: loser.id, secret };
                  return (
                    <div key={loser.id} className="row">
                      <Reply name="d10LarpAcceptResult" values={values}>{`${loser.name} accepts it`}</Reply>
                      <CommandButton
                        className="move"
                        name="d10LarpRetest"
                        values={{ ...values, cause: willpowerSpent ? 'NARRATOR' : 'WILLPOWER' }}
                      >
                        {loser.name} retests…
                      </CommandButton>
                    </div>
                  );
                })}
            </Prompt>
          ))}
          {isGm &&
            d10LarpQuestions?.nodes.map(({ id, kind, character, opponent }) => (
              <Prompt
                key={id}
                title={`${nameOf(character)} against ${nameOf(opponent)}: ${spelledOut(kind).toLowerCase()}`}
              >
                <div className="row">
                  <CommandButton className="move" name="d10LarpAnswerQuestion" values={{ question: id }}>
                    Settle it…
                  </CommandButton>
                </div>
              </Prompt>
            ))}
        </div>
      )}
    </Loaded>
  );
}
