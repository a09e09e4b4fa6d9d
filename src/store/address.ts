export type StoreKind = 'sqlite' | 'postgres' | 'kurrentdb';

export const DEFAULT_STORE = 'sqlite:data/annals.db';

const SQLITE = 'sqlite:';

/** Credentials run to the last `@`. Parameters are left out too, since they can hold a password. */
const SERVER = /^(?<scheme>[a-z+]+):\/\/(?:(?<credentials>.*)@)?(?<place>[^?#\s]*)/is;

const KINDS = new Map<string | undefined, StoreKind>([
  ['postgres', 'postgres'],
  ['postgresql', 'postgres'],
  ['kurrentdb', 'kurrentdb'],
  ['kurrentdb+discover', 'kurrentdb'],
]);

/** With one of these before the last `@`, there is no telling where a password ends. */
const isAmbiguous = (credentials = ''): boolean => /[/?#]/.test(credentials);

export function kindOf(address: string): StoreKind {
  if (address.startsWith(SQLITE)) return 'sqlite';
  const { scheme, credentials } = SERVER.exec(address)?.groups ?? {};
  const kind = KINDS.get(scheme);
  if (!kind) throw new Error('its address must start with sqlite:, postgres:// or kurrentdb://');
  if (isAmbiguous(credentials)) throw new Error('percent-encode any / ? # or @ in its user name and password');
  return kind;
}

export function sqlitePath(address: string): string {
  if (!address.startsWith(SQLITE)) throw new Error('it is not a SQLite store');
  if (address === SQLITE) throw new Error('its address needs a path, as in sqlite:data/annals.db');
  return address.slice(SQLITE.length);
}

/** The address without credentials, fit for a log. */
export function describeStore(address: string): string {
  if (address.startsWith(SQLITE)) return address;
  const { scheme, credentials, place = '' } = SERVER.exec(address)?.groups ?? {};
  if (!scheme) return '(unrecognised address)';
  return `${scheme}://${isAmbiguous(credentials) ? '…' : place}`;
}
