import type { ReactNode } from 'react';
import { DraftNotice } from '../retcon/draft-notice.js';
import { NewsNotice } from '../retcon/news.js';
import { UndoNotices } from './undo-requests.js';

/** What is being done to the past, on every page. */
export function Notices(): ReactNode {
  return (
    <div className="notices" aria-live="polite">
      <DraftNotice />
      <NewsNotice />
      <UndoNotices />
    </div>
  );
}
