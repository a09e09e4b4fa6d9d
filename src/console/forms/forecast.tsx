import type { ReactNode } from 'react';
import { mutationFor, type Command } from '../api/commands.js';
import { useRead } from '../api/hooks.js';
import { inputOf } from '../api/schema.js';
import { refusalInWords } from '../api/wording.js';
import { Odds } from './odds.js';
import { useSettled } from '../ui/use-settled.js';
import { listed, spelledOut } from '../ui/words.js';
import { inputFrom, missingFrom } from './values.js';

export const stillNeeded = (missing: readonly string[]): string => `Still needed: ${listed(missing.map(spelledOut))}.`;

/** A dry run of the command as it stands. The service, and not the console, knows what the rules make of it. */
export function Forecast({ name, values }: Command): ReactNode {
  const [input, isSettled] = useSettled(inputFrom(inputOf(name), values));
  const missing = missingFrom(inputOf(name), values);
  const enabled = isSettled && missing.length === 0;
  const { data, error, isPlaceholderData } = useRead(mutationFor(name), { input, dryRun: true }, { enabled });
  const refusal = error?.message ?? data?.outcome.userErrors.map(refusalInWords)[0];

  function told(): ReactNode {
    if (missing.length > 0) return <p className="quiet">{stillNeeded(missing)}</p>;
    if (refusal) return <p className="refused">{refusal}</p>;
    return (
      data && (
        <>
          <p className="prose">{data.outcome.entry?.text}</p>
          <Odds entry={data.outcome.entry} />
        </>
      )
    );
  }

  return (
    <div
      className="forecast"
      role="status"
      aria-label="What would happen"
      aria-busy={missing.length === 0 && (!isSettled || isPlaceholderData)}
      tabIndex={0}
    >
      {told()}
    </div>
  );
}
