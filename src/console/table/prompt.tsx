import type { ReactNode } from 'react';
import { useCommand } from '../api/commands.js';
import type { Values } from '../forms/layouts.js';

/** Something that the game is waiting for. */
export function Prompt({
  title,
  text,
  children,
}: {
  title: string;
  text?: string | null;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card stack prompt" aria-label={title}>
      <h2>{title}</h2>
      {text && <p className="prose">{text}</p>}
      {children}
    </section>
  );
}

interface ReplyProps {
  readonly name: string;
  readonly values: Values;
  readonly className?: string;
  readonly children: string;
}

/** An answer that takes one click. */
export function Reply({ name, values, className, children }: ReplyProps): ReactNode {
  const giving = useCommand();
  return (
    <button className={className} disabled={giving.isPending} onClick={() => giving.mutate({ name, values })}>
      {children}
    </button>
  );
}

export const nameOf = (character: { name: string } | null): string => character?.name ?? 'Someone';
