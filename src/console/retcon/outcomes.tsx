import type { ReactNode } from 'react';
import type { ChangesFragment } from '../generated/graphql.js';
import { counted } from '../ui/words.js';

type Difference = ChangesFragment['differences'][number];

const MOST_LEADING = 6;

function Shift({ kind, aspect, before, after }: Difference): ReactNode {
  const nothing = kind === 'CAST' ? 'not in the story' : 'none';
  return (
    <span className="shift">
      {aspect !== 'existence' && aspect} <del>{before ?? nothing}</del> → <ins>{after ?? nothing}</ins>
    </span>
  );
}

/** Each subject once, in the service's order, which has what matters most first. */
function BySubject({ differences }: { differences: readonly Difference[] }): ReactNode {
  const keyOf = ({ fightId, subject }: Difference): string => fightId ?? subject;
  return (
    <dl className="facts">
      {[...new Map(differences.map((one) => [keyOf(one), one.subject]))].map(([key, subject]) => (
        <div key={key}>
          <dt>{subject}</dt>
          <dd className="row">
            {differences
              .filter((one) => keyOf(one) === key)
              .map((one, index) => (
                <Shift key={index} {...one} />
              ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Where things end up: the few differences that matter most, and the rest folded away. */
export function Outcomes({ differences, total }: { differences: readonly Difference[]; total: number }): ReactNode {
  const leading = differences.filter(({ kind }) => kind !== 'DETAIL').slice(0, MOST_LEADING);
  const rest = differences.filter((one) => !leading.includes(one));
  const areDetails = rest.every(({ kind }) => kind === 'DETAIL') && total === differences.length;
  return (
    <div className="outcomes">
      <h3>{leading.length > 0 ? 'What ends up differently' : 'Everything ends as it did'}</h3>
      {leading.length > 0 && <BySubject differences={leading} />}
      {rest.length > 0 && (
        <details>
          <summary>{counted(total - leading.length, areDetails ? 'small difference' : 'more difference')}</summary>
          <BySubject differences={rest} />
          {total > differences.length && <p className="quiet">And {total - differences.length} more.</p>}
        </details>
      )}
    </div>
  );
}
