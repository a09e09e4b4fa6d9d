import { invalid } from '../errors.js';

export const LARGEST_PAGE = 100;

/** Relay's arguments. */
export interface PageRequest {
  readonly first?: number;
  readonly after?: string;
  readonly last?: number;
  readonly before?: string;
}

export interface PageInfo {
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly startCursor: string | null;
  readonly endCursor: string | null;
}

export interface Page<Node> {
  readonly nodes: readonly Node[];
  readonly edges: readonly { readonly cursor: string; readonly node: Node }[];
  readonly pageInfo: PageInfo;
}

/** A cursor carries its revision, so that paging never straddles a retcon. */
export const cursorAt = (revision: number, position: number): string =>
  Buffer.from(`${revision}:${position}`).toString('base64url');

export function parseCursor(cursor: string, field: string): { revision: number; position: number } {
  const match = /^(\d{1,9}):(\d{1,9})$/.exec(Buffer.from(cursor, 'base64url').toString());
  if (!match) throw invalid(`\`${field}\` is not a cursor. Take one from \`pageInfo\`.`, field);
  return { revision: Number(match[1]), position: Number(match[2]) };
}

/** The revision that a request reads: its cursor's, or the one it names. */
export function revisionOf({ after, before, revision }: PageRequest & { revision?: number }): number | undefined {
  const named = [
    after && parseCursor(after, 'after').revision,
    before && parseCursor(before, 'before').revision,
    revision,
  ];
  const [first, second] = new Set(named.filter((value) => typeof value === 'number'));
  if (second !== undefined)
    throw invalid('A cursor belongs to one revision, and this one is from another.', 'revision');
  return first;
}

/** Gives nodes with their positions, from `from` up to but not including `to`. It leaves out what is not wanted. */
export type Scan<Node> = (
  from: number,
  to: number,
  backwards: boolean,
) => AsyncIterable<readonly [Node, number]> | Iterable<readonly [Node, number]>;

export async function paginate<Node>(
  request: PageRequest,
  revision: number,
  size: number,
  scan: Scan<Node>,
): Promise<Page<Node>> {
  const { first, last, after, before } = request;
  if (first !== undefined && last !== undefined) throw invalid('Give `first` or `last`, not both.', 'last');
  const from = after ? parseCursor(after, 'after').position + 1 : 0;
  const to = before ? Math.min(size, parseCursor(before, 'before').position) : size;
  const backwards = last !== undefined || (first === undefined && Boolean(before));
  const wanted = first ?? last ?? LARGEST_PAGE;

  const edges: { cursor: string; node: Node }[] = [];
  let hasMore = false;
  for await (const [node, position] of scan(from, to, backwards)) {
    if ((hasMore = edges.length === wanted)) break;
    edges.push({ cursor: cursorAt(revision, position), node });
  }
  if (backwards) edges.reverse();
  return {
    nodes: edges.map(({ node }) => node),
    edges,
    pageInfo: {
      hasNextPage: backwards ? Boolean(before) : hasMore,
      hasPreviousPage: backwards ? hasMore : Boolean(after),
      startCursor: edges[0]?.cursor ?? null,
      endCursor: edges.at(-1)?.cursor ?? null,
    },
  };
}

/** Pages through a list. `view` is asked only for what the page reaches, and can leave an item out. */
export function paginateList<Item, Node>(
  request: PageRequest,
  revision: number,
  items: readonly Item[],
  view: (item: Item) => Node | undefined | Promise<Node | undefined>,
): Promise<Page<Node>> {
  return paginate(request, revision, items.length, async function* (from, to, backwards) {
    for (let step = 0; step < to - from; step++) {
      const position = backwards ? to - 1 - step : from + step;
      const item = items[position];
      const node = item === undefined ? undefined : await view(item);
      if (node !== undefined) yield [node, position] as const;
    }
  });
}
