import { Store, useStore } from './store.js';

/* Routes live in the fragment, which a browser never sends. So a link can carry an invite or a token past every log. */

const hash = new Store(location.hash);
addEventListener('hashchange', () => {
  hash.set(location.hash);
});

export const useRoute = (): readonly string[] => useStore(hash).split('/').slice(1);

/** By the address itself, which changes a moment before the pages do. */
export const isOnPage = (page: string): boolean => location.hash.split('/')[1] === page;

export const linkTo = (...parts: string[]): string => `${location.origin}${location.pathname}#/${parts.join('/')}`;

/** Leaves the present address out of the tab's history. */
export function redirect(...parts: string[]): void {
  history.replaceState(null, '', linkTo(...parts));
  hash.set(location.hash);
}
