import type { ReactNode } from 'react';
import { useRoute } from '../session/route.js';
import { Opener } from '../ui/dialog.js';
import { Notice } from '../ui/notice.js';
import { counted } from '../ui/words.js';
import { useDraft, useEndDraft } from './draft.js';
import { StepDialog } from './drafted.js';

/** On every page, for as long as a retcon is in the making. */
export function DraftNotice(): ReactNode {
  const [{ steps, stage }] = useDraft();
  const endDraft = useEndDraft();
  const [page] = useRoute();
  if (steps.length === 0) return null;
  const edits = counted(steps.length, 'edit');
  const isRehearsing = stage && page === 'rehearsal';
  function throwAway(): void {
    if (steps.length === 1 || confirm(`Throw away these ${edits}?`)) endDraft();
  }
  return (
    <Notice
      title={isRehearsing ? 'You are playing in the past' : 'A retcon in the making'}
      text={isRehearsing ? 'Nobody else sees it until you commit.' : `${edits} so far.`}
      isUnreal
    >
      {stage && !isRehearsing && <a href="#/rehearsal">Go on playing</a>}
      <button className="small" onClick={throwAway}>
        Throw it away
      </button>
      <Opener className="small primary" dialog={<StepDialog title="The retcon so far" />}>
        Preview and commit
      </Opener>
    </Notice>
  );
}
