import type { ReactNode } from 'react';
import { useRead } from '../api/hooks.js';
import { graphql } from '../generated/gql.js';
import { useCatalogue } from '../session/catalogue.js';
import { closeDialog, Dialog, Opener } from '../ui/dialog.js';
import { Loaded } from '../ui/states.js';
import { signed, spelledOut } from '../ui/words.js';

const Why = graphql(`
  query Why($character: ID!, $number: String!, $at: ID) {
    campaign {
      explain(character: $character, number: $number, at: $at, last: 100) {
        nodes {
          entryId
          rule
          text
          change
          value
        }
        pageInfo {
          hasPreviousPage
        }
      }
    }
  }
`);

interface Asked {
  readonly character: { readonly id: string; readonly name: string };
  /** The API's name for it. */
  readonly number: string;
  readonly at?: string;
}

function WhyDialog({ character, number, at }: Asked): ReactNode {
  const query = useRead(Why, { character: character.id, number, at });
  const { rules } = useCatalogue();
  return (
    <Dialog title={`${character.name}: ${spelledOut(number)}`} about="All that moved this number, the latest first.">
      <div className="dialog-body" tabIndex={0}>
        <Loaded query={query}>
          {({ campaign: { explain } }) => (
            <ol className="causes">
              {explain?.nodes.toReversed().map(({ entryId, rule: ruleId, text, change, value }, index) => {
                const rule = rules.find(({ id }) => id === ruleId);
                return (
                  <li key={index}>
                    <b className={change < 0 ? 'loss' : 'gain'}>{signed(change)}</b>
                    <div>
                      {entryId ? (
                        <a className="prose" href={`#/timeline/${entryId}`} onClick={closeDialog}>
                          {text || 'This entry'}
                        </a>
                      ) : (
                        <p className="quiet">Something that you did not see.</p>
                      )}
                      {rule && <p className="hint">{`${rule.name}: ${rule.description}`}</p>}
                    </div>
                    <b>= {value}</b>
                  </li>
                );
              })}
              {explain?.pageInfo.hasPreviousPage && (
                <li className="quiet">Scrub the timeline back to see earlier ones.</li>
              )}
            </ol>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}

/** A number that tells why it is what it is. It is not there if it is a secret. */
export function Gauge({
  value,
  outOf,
  label,
  ...asked
}: Asked & { value: number | null; outOf?: number | null; label?: string }): ReactNode {
  if (value === null) return null;
  return (
    <Opener className={value === 0 ? 'gauge nil' : 'gauge'} dialog={<WhyDialog {...asked} />}>
      <b>
        {value}
        {typeof outOf === 'number' && <small>/{outOf}</small>}
      </b>{' '}
      <span>{label ?? spelledOut(asked.number)}</span>
    </Opener>
  );
}
