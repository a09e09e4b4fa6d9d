import { useState, type ReactNode } from 'react';

/** Text to take elsewhere. It is shown as well, because a page on plain HTTP has no clipboard. */
export function Copyable({ label, text, rows = 2 }: { label: string; text: string; rows?: number }): ReactNode {
  const [copied, setCopied] = useState<string>();
  const copy = (): void =>
    void navigator.clipboard.writeText(text).then(() => {
      setCopied(text);
    });
  return (
    <div className="copyable">
      <textarea aria-label={label} readOnly rows={rows} value={text} onFocus={({ target }) => target.select()} />
      {isSecureContext && (
        <button type="button" onClick={copy}>
          {copied === text ? 'Copied' : 'Copy'}
        </button>
      )}
    </div>
  );
}
