import type { ReactNode } from 'react';
import { Store, useStore } from '../session/store.js';

const SHOWN_MS = 6000;

const latest = new Store<{ readonly text: string; readonly isError: boolean } | undefined>(undefined);

function show(text: string, isError: boolean): void {
  const shown = { text, isError };
  latest.set(shown);
  setTimeout(() => {
    if (latest.get() === shown) latest.set(undefined);
  }, SHOWN_MS);
}

export function toast(text: string): void {
  show(text, false);
}

export function toastError({ message }: Error): void {
  show(message, true);
}

export function Toasts(): ReactNode {
  const shown = useStore(latest);
  return (
    <div className="toasts" role="status">
      {shown && <p className={shown.isError ? 'toast failed' : 'toast'}>{shown.text}</p>}
    </div>
  );
}
