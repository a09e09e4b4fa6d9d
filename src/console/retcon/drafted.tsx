import type { ReactNode } from 'react';
import { accepted, request } from '../api/client.js';
import type { Values } from '../forms/layouts.js';
import { graphql } from '../generated/gql.js';
import type { RetconMutation } from '../generated/graphql.js';
import { redirect, useRoute } from '../session/route.js';
import { gistOf } from '../timeline/story.js';
import { closeDialog, Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { counted } from '../ui/words.js';
import { editsOf, naming, useDraft, useEndDraft, type Step } from './draft.js';
import type { Send } from './preview.js';
import { supersedes, usePositions } from './reach.js';
import { Rewrite } from './rewrite.js';

/** A form's values are checked by the service, so the edits are not held to the generated type. */
const Retcon = graphql(`
  mutation Retcon($input: RetconInput!, $key: String) {
    retcon(input: $input, idempotencyKey: $key) {
      ...Rewritten
    }
  }
`);

const retcon: Send<readonly Step[]> = ({ token, key }, steps, terms) =>
  request<RetconMutation, Values>(token, String(Retcon), { input: { ...terms, edits: editsOf(steps) }, key })
    .then((answer) => accepted(answer.retcon))
    .catch(naming(steps));

function reasonFor(steps: readonly Step[]): string {
  const [first, ...others] = steps;
  return gistOf(first?.label ?? '', 200) + (others.length > 0 ? `, and ${counted(others.length, 'more edit')}` : '');
}

/** The steps that were gathered before, each of which can be left out again. Rehearsed moves are one line. */
function Gathered({ step, replaced }: { step: Step | undefined; replaced: readonly Step[] }): ReactNode {
  const [draft, keep] = useDraft();
  const moves = draft.steps.filter(({ isRehearsed }) => isRehearsed);
  const lines = [
    ...draft.steps.filter((one) => !one.isRehearsed).map((one) => ({ label: one.label, steps: [one] })),
    ...(moves.length > 0 ? [{ label: `${counted(moves.length, 'move')} played out by hand`, steps: moves }] : []),
  ];
  if (lines.length === 0) return null;
  return (
    <div>
      <h3>{step ? 'Also in this retcon' : 'In this retcon'}</h3>
      <ul className="gathered">
        {lines.map(({ label, steps }, index) => (
          <li key={index}>
            <span>
              {label}{' '}
              {steps.every((one) => replaced.includes(one)) && (
                <span className="badge warning">Replaced by this edit</span>
              )}
            </span>
            <button
              type="button"
              className="bare small"
              aria-label={`Leave out: ${label}`}
              onClick={() => keep({ ...draft, steps: draft.steps.filter((one) => !steps.includes(one)) })}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface DraftedProps {
  readonly step?: Step;
  readonly notYet?: string;
  readonly children?: ReactNode;
}

/** The retcon in the making with one more step, to commit, to add to, or to play out. */
export function Drafted({ step, notYet, children }: DraftedProps): ReactNode {
  const [draft, keep] = useDraft();
  const [page] = useRoute();
  const endDraft = useEndDraft();
  const positions = usePositions(step && draft.steps.length > 0 ? [...draft.steps, step] : []);
  const replaced = draft.steps.filter((earlier) => step && supersedes(step, earlier, positions));
  const steps = step ? [...draft.steps.filter((earlier) => !replaced.includes(earlier)), step] : draft.steps;
  return (
    <Rewrite
      change={steps}
      send={retcon}
      reason={reasonFor(steps)}
      wishes={draft.wishes}
      notYet={notYet ?? (steps.length === 0 ? 'No edit is left.' : undefined)}
      lead={<Gathered {...{ step, replaced }} />}
      onGather={(wishes) => {
        keep({ ...draft, steps, wishes });
        closeDialog();
        if (page !== 'timeline' && !step?.isRehearsed) redirect('timeline');
      }}
      onPlayOut={(stage, wishes) => {
        keep({ steps, stage, wishes: { ...wishes, onConflict: 'KEEP_ENDINGS' } });
        closeDialog();
        redirect('rehearsal');
      }}
      unanswered={draft.unanswered}
      onAttempt={(unanswered) => keep({ ...draft, unanswered })}
      onCommitted={endDraft}
    >
      {children}
    </Rewrite>
  );
}

/** For a step that needs no form, or for none but those that were gathered. */
export function StepDialog({ title, step }: { title: string; step?: Step }): ReactNode {
  return (
    <Dialog title={title} about={step?.label} isWide>
      <Drafted step={step} />
    </Dialog>
  );
}
