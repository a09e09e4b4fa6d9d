import type { ReactNode } from 'react';

interface NoticeProps {
  readonly title: string;
  readonly text?: string | null;
  /** Whether it is about a past that is not yet real. */
  readonly isUnreal?: boolean;
  readonly children: ReactNode;
}

/** A bar across the page about something that is under way, with what can be done about it. */
export function Notice({ title, text, isUnreal, children }: NoticeProps): ReactNode {
  return (
    <section className={isUnreal ? 'notice unreal' : 'notice'} aria-label={title}>
      <p>
        <strong>{title}.</strong> {text}
      </p>
      <div className="row">{children}</div>
    </section>
  );
}
