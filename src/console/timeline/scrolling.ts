import type { Reading } from './place.js';

const NEAR_THE_END_PX = 24;

const rowOf = (pane: Element, entry: string): Element | null =>
  pane.querySelector(`[data-entry="${CSS.escape(entry)}"]`);

function isInSight(pane: Element, row: Element): boolean {
  const [frame, { top, bottom }] = [pane.getBoundingClientRect(), row.getBoundingClientRect()];
  return bottom > frame.top && top < frame.bottom;
}

/** An entry that was out of sight comes to the middle, with what led to it and what followed. */
export function bringIntoView(pane: Element, entry: string): void {
  const row = rowOf(pane, entry);
  row?.scrollIntoView({ block: isInSight(pane, row) ? 'nearest' : 'center' });
}

/** An entry's buttons come a moment after it is picked, and must not come below the fold. */
export function keepWhole(pane: Element, entry: string): () => void {
  const row = rowOf(pane, entry);
  const growth = new ResizeObserver(() => {
    if (row && isInSight(pane, row)) row.scrollIntoView({ block: 'nearest' });
  });
  if (row) growth.observe(row);
  return () => growth.disconnect();
}

export const isAtTheEnd = ({ scrollTop, clientHeight, scrollHeight }: Element): boolean =>
  scrollTop + clientHeight > scrollHeight - NEAR_THE_END_PX;

/** A scene's title sticks to the top, so it says nothing of how far the pane has scrolled. */
export function readingIn(pane: Element): Reading | undefined {
  const row = [...pane.querySelectorAll<HTMLElement>('li:not(.scene-title) > [data-entry]')].find((one) =>
    isInSight(pane, one),
  );
  const entry = row?.dataset.entry;
  return row && entry
    ? { entry, offset: row.getBoundingClientRect().top - pane.getBoundingClientRect().top }
    : undefined;
}

export function resume(pane: Element, { entry, offset }: Reading): void {
  const top = rowOf(pane, entry)?.getBoundingClientRect().top;
  if (top !== undefined) pane.scrollBy({ top: top - pane.getBoundingClientRect().top - offset });
}
