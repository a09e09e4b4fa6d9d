import type { ReactNode } from 'react';

const PATHS = {
  close: 'M6 6l12 12M18 6 6 18',
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  back: 'm14 6-6 6 6 6',
  on: 'm10 6 6 6-6 6',
  table: 'M12 3 4 6v6c0 4 3 7 8 9 5-2 8-5 8-9V6z',
  timeline: 'M12 7v5l3 2M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0',
  audit: 'M6 3h12v18H6zM9 8h6M9 12h6M9 16h3',
  charts: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  campaign: 'M6 21V4h13l-3 4 3 4H6',
  members: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 21a7 6 0 0 1 14 0',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
