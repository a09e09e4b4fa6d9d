import type { ReactNode } from 'react';
import { Copyable } from '../ui/copy.js';

const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** A link with a secret in it, which the service can't give again. */
export function NewLink({ label, link }: { label: string; link: string }): ReactNode {
  return (
    <div>
      <Copyable label={label} text={link} />
      <p className="hint">
        It is shown only this once.
        {isLocal &&
          ' This address works only on this machine. For other devices, open the console at its network address.'}
      </p>
    </div>
  );
}
