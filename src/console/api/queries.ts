import { QueryCache } from '@tanstack/react-query';

/** All that the pages have read. */
export const queryCache = new QueryCache();

function nameIn(data: unknown, id: string): string | undefined {
  if (typeof data !== 'object' || data === null) return undefined;
  if ('id' in data && data.id === id && 'name' in data && typeof data.name === 'string') return data.name;
  return Object.values(data).reduce<string | undefined>((name, part) => name ?? nameIn(part, id), undefined);
}

/** The name of whoever or whatever on the page has this id. */
export const nameOf = (id: string): string | undefined =>
  nameIn(
    queryCache.findAll({ type: 'active' }).map(({ state }) => state.data),
    id,
  );
