import type { ReactNode } from 'react';

interface GridProps {
  readonly label: string;
  readonly columns: readonly string[];
  /** The first cell of each names it. */
  readonly rows: readonly (readonly ReactNode[])[];
}

/** A table that scrolls sideways where it doesn't fit. */
export function Grid({ label, columns, rows }: GridProps): ReactNode {
  return (
    <div className="grid" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A part of a whole, from 0 to 1, as a bar before its words. */
export function Share({ part, children }: { part: number; children: ReactNode }): ReactNode {
  return (
    <span className="share">
      <span className="bar" aria-hidden>
        <i style={{ width: `${100 * part}%` }} />
      </span>
      {children}
    </span>
  );
}
