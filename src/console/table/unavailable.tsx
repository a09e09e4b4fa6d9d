import type { ReactNode } from 'react';
import { listed } from '../ui/words.js';

/** Why some moves have no button. Those that share a reason share a line. */
export function Unavailable({ moves }: { moves: readonly { label: string; message: string }[] }): ReactNode {
  const barredBy = (reason: string): string =>
    listed(moves.filter(({ message }) => message === reason).map(({ label }) => label));
  return (
    moves.length > 0 && (
      <ul className="unavailable" aria-label="Not available">
        {[...new Set(moves.map(({ message }) => message))].map((message) => (
          <li key={message}>
            <strong>{barredBy(message)}:</strong> {message}
          </li>
        ))}
      </ul>
    )
  );
}
