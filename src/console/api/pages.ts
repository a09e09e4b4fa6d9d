import { graphql } from '../generated/gql.js';
import type { OlderFragment } from '../generated/graphql.js';

graphql(`
  fragment Older on PageInfo {
    hasPreviousPage
    startCursor
  }
`);

/** A connection's pages from the newest back, each read only once the one after it has been looked at. */
export async function* backwards<Page extends { readonly pageInfo: OlderFragment }>(
  read: (before: string | undefined) => Promise<Page | null | undefined>,
): AsyncGenerator<Page> {
  let page = await read(undefined);
  while (page) {
    yield page;
    const { hasPreviousPage, startCursor } = page.pageInfo;
    page = hasPreviousPage && startCursor !== null ? await read(startCursor) : undefined;
  }
}
