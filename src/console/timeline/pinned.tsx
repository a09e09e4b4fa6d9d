import { useLayoutEffect, useRef, type ReactNode } from 'react';

/** A pane that scrolls to its end whenever what it shows has changed. */
export function Pinned({ to, children }: { to: unknown; children: ReactNode }): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    pane.current?.scrollTo({ top: pane.current.scrollHeight });
  }, [to]);
  return (
    <div className="pane" ref={pane} role="log" tabIndex={0}>
      {children}
    </div>
  );
}
