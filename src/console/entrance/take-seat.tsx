import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { hasCode } from '../api/client.js';
import { enter } from '../session/seats.js';
import { Loading, Problem } from '../ui/states.js';
import { Porch } from './porch.js';

/** Where a link that holds a token leads. */
export function TakeSeat({ token }: { token: string }): ReactNode {
  const { mutate, error } = useMutation({ mutationFn: enter });
  useEffect(() => {
    mutate(token);
  }, [mutate, token]);
  return (
    <Porch>
      {!error && <Loading />}
      <Problem
        error={
          hasCode(error, 'UNAUTHENTICATED') ? new Error('This link no longer works. Ask your GM for a new one.') : error
        }
      >
        <a href="#/">Go to the start</a>
      </Problem>
    </Porch>
  );
}
