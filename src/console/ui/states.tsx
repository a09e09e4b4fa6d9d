import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

export function Problem({ error, children }: { error: Error | null; children?: ReactNode }): ReactNode {
  return (
    error && (
      <div className="problem" role="alert">
        <p>{error.message}</p>
        {children}
      </div>
    )
  );
}

export function Loading(): ReactNode {
  return (
    <div className="loading" role="progressbar" aria-label="Loading">
      <i />
      <i />
      <i />
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <p className="empty-title">{title}</p>
      {children}
    </div>
  );
}

interface LoadedProps<Data> {
  readonly query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): unknown };
  readonly children: (data: Data) => ReactNode;
}

/** What was last read stays on show through a failure, which the connection's banner tells of. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Loading />;
  return (
    <Problem error={query.error}>
      <button onClick={() => query.refetch()}>Try again</button>
    </Problem>
  );
}
