import type { ReactNode } from 'react';
import icon from '../icon.svg';

/** The frame of every page that comes before a seat. */
export function Porch({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="porch">
      <header>
        <img src={icon} alt="" width={44} height={44} />
        <h1>Annals</h1>
        <p className="quiet">Run the game, keep the story, and mend the past when the table got it wrong.</p>
      </header>
      {children}
    </main>
  );
}
