import { useQueries } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { request } from '../api/client.js';
import { asValues } from '../forms/values.js';
import { graphql } from '../generated/gql.js';
import type { CorrectionKind, ToldFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Dialog, Opener } from '../ui/dialog.js';
import { Empty } from '../ui/states.js';
import type { Step } from './draft.js';
import { StepDialog } from './drafted.js';

const CorrectionsQuery = graphql(`
  query Corrections($id: ID!) {
    campaign {
      corrections(id: $id) {
        corrections {
          kind
          label
          edits
        }
      }
    }
  }
`);

const MOST_BUTTONS = 4;
const MOST_MOVES = 8;
const FAILURES: readonly CorrectionKind[] = ['MISS', 'FAIL_SPELL'];

/** The last entry of a turn tells how all its blows fell, so it is where a GM sees the one that should have missed. */
function movesToldBy(entry: ToldFragment, story: readonly ToldFragment[]): ToldFragment[] {
  const turn = story.filter(({ fightId, turn }) => turn !== null && turn === entry.turn && fightId === entry.fightId);
  return turn.at(-1)?.id === entry.id ? turn.slice(-MOST_MOVES - 1, -1) : [];
}

function Correction({ step, className }: { step: Step; className: string }): ReactNode {
  return (
    <Opener className={className} dialog={<StepDialog title="Correct an entry" step={step} />}>
      {step.label}
    </Opener>
  );
}

function AllCorrections({ steps }: { steps: readonly Step[] }): ReactNode {
  const [sought, setSought] = useState('');
  const found = steps.filter(({ label }) => label.toLowerCase().includes(sought.trim().toLowerCase()));
  return (
    <Dialog title="What went wrong?">
      <div className="dialog-body stack">
        <input
          type="search"
          aria-label="Search the corrections"
          placeholder="Search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        {found.length === 0 && <Empty title="No correction matches that." />}
        <ul className="menu">
          {found.map((step, index) => (
            <li key={index}>
              <Correction step={step} className="bare" />
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

/** The usual retcons of an entry, each in one tap. The service says which there are, and what they take. */
export function Corrections({ entry, story }: { entry: ToldFragment; story: readonly ToldFragment[] }): ReactNode {
  const { token } = useCampaign();
  const [own = [], ...others] = useQueries({
    queries: [entry, ...movesToldBy(entry, story)].map(({ id }) => ({
      queryKey: [token, 'corrections', id],
      queryFn: () => request(token, CorrectionsQuery, { id }),
      gcTime: 0,
    })),
    // Shown all at once, so that no button moves under a finger.
    combine: (answers) =>
      answers.some(({ isPending }) => isPending)
        ? []
        : answers.map(({ data }) => data?.campaign.corrections?.corrections ?? []),
  });
  const steps = [
    ...[...others.flat(), ...own].filter(({ kind }) => FAILURES.includes(kind)),
    ...own.filter(({ kind }) => kind !== 'STRIKE' && !FAILURES.includes(kind)),
  ].map(({ label, edits }) => ({ label, edits: edits.map(asValues) }));
  if (steps.length === 0) return null;
  return (
    <div className="row" role="group" aria-label="Corrections">
      {steps.slice(0, MOST_BUTTONS).map((step, index) => (
        <Correction key={index} step={step} className="small move" />
      ))}
      {steps.length > MOST_BUTTONS && (
        <Opener className="small move" dialog={<AllCorrections steps={steps} />}>
          {steps.length - MOST_BUTTONS} more…
        </Opener>
      )}
    </div>
  );
}
