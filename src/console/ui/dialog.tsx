import { useEffect, useId, useRef, type ReactNode } from 'react';
import { Store, useStore } from '../session/store.js';
import { Icon } from './icon.js';

const shown = new Store<{ readonly key: number; readonly dialog: ReactNode } | undefined>(undefined);

/** One dialog is open at a time. */
export function openDialog(dialog: ReactNode): void {
  shown.set({ key: (shown.get()?.key ?? 0) + 1, dialog });
}

export function closeDialog(): void {
  // The browser gives the focus back only to a dialog that is closed, and not to one that is removed.
  document.querySelector('dialog')?.close();
  shown.set(undefined);
}

export function Dialogs(): ReactNode {
  const open = useStore(shown);
  useEffect(() => closeDialog, []);
  return open && <div key={open.key}>{open.dialog}</div>;
}

interface DialogProps {
  readonly title: string;
  readonly about?: string;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

export function Dialog({ title, about, isWide, children }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    element.current?.showModal();
    // On a phone that would raise the keyboard over the form.
    if (matchMedia('(pointer: fine)').matches)
      element.current?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }, []);
  return (
    <dialog ref={element} className={isWide ? 'wide' : undefined} aria-labelledby={heading} onCancel={closeDialog}>
      <div className="dialog-head">
        <div>
          <h2 id={heading}>{title}</h2>
          {about && <p className="quiet">{about}</p>}
        </div>
        <button className="bare" aria-label="Close" onClick={closeDialog}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}

interface OpenerProps {
  readonly dialog: ReactNode;
  readonly className?: string;
  readonly label?: string;
  readonly children: ReactNode;
}

/** A button that opens a dialog. */
export function Opener({ dialog, className, label, children }: OpenerProps): ReactNode {
  const open = (): void => {
    openDialog(dialog);
  };
  return (
    <button type="button" className={className} aria-label={label} aria-haspopup="dialog" onClick={open}>
      {children}
    </button>
  );
}
