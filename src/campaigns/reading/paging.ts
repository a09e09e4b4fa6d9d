import { invalid } from '../../engine/errors.js';
import { LARGEST_PAGE, LIST, type Page, type PageRequest } from '../../engine/queries/page.js';
import { Room } from '../../engine/queries/size.js';
import { yieldToOthers } from '../yield-to-others.js';

/** A cursor carries its list, and its revision, so that paging never straddles a retcon. */
export const cursorAt = (list: string, revision: number, position: number): string =>
  Buffer.from(`${revision}:${position}:${list}`).toString('base64url');

/** One that names no list is from the first release, and any list takes it. */
export function parseCursor(list: string, cursor: string, field: string): { revision: number; position: number } {
  const match = /^(\d{1,9}):(\d{1,9})(?::(.+))?$/s.exec(Buffer.from(cursor, 'base64url').toString());
  if (!match) throw invalid(`\`${field}\` is not a cursor. Take one from \`pageInfo\`.`, field);
  if ((match[3] ?? list) !== list)
    throw invalid(`\`${field}\` is a cursor of another list. Take one from this list's \`pageInfo\`.`, field);
  return { revision: Number(match[1]), position: Number(match[2]) };
}

const listOf = (request: PageRequest): string => request[LIST]?.name ?? 'list';

function placeOf(request: PageRequest, field: 'after' | 'before'): ReturnType<typeof parseCursor> | undefined {
  const cursor = request[field];
  return cursor ? parseCursor(listOf(request), cursor, field) : undefined;
}

/** The revision that a request reads: its cursor's, or the one it names. */
export function revisionOf(request: PageRequest & { revision?: number }): number | undefined {
  const named = [placeOf(request, 'after')?.revision, placeOf(request, 'before')?.revision, request.revision];
  const [first, second] = new Set(named.filter((value) => typeof value === 'number'));
  if (second !== undefined)
    throw invalid('A cursor belongs to one revision, and this one is from another.', 'revision');
  return first;
}

/** In place of a node: the scan has done a page's work, up to and including this position, and there is more. */
export const SO_FAR = Symbol('so far');

type Found<Node> = readonly [node: Node | typeof SO_FAR, position: number];

/** Gives nodes with their positions, from `from` up to but not including `to`. It leaves out what is not wanted. */
export type Scan<Node> = (
  from: number,
  to: number,
  backwards: boolean,
) => AsyncIterable<Found<Node>> | Iterable<Found<Node>>;

type Edge<Node> = Page<Node>['edges'][number];

const isBackwards = ({ first, last, before }: PageRequest): boolean =>
  last !== undefined || (first === undefined && Boolean(before));

/** Takes edges, from the end at which the request begins, until the page has its count or its bytes. */
async function fill<Node>(
  request: PageRequest,
  found: AsyncIterable<Edge<Node | typeof SO_FAR>>,
  hasMore = false,
): Promise<Page<Node>> {
  const wanted = request.first ?? request.last ?? LARGEST_PAGE;
  const room = new Room(request[LIST]?.pageBytes ?? Infinity);
  const edges: Edge<Node>[] = [];
  let reached: string | undefined;
  for await (const { cursor, node } of found) {
    if (node === SO_FAR) reached = cursor;
    if (node === SO_FAR || edges.length === wanted || !room.takes(node)) {
      hasMore = true;
      break;
    }
    edges.push({ cursor, node });
    await yieldToOthers();
  }
  const backwards = isBackwards(request);
  if (backwards) edges.reverse();
  return {
    nodes: edges.map(({ node }) => node),
    edges,
    pageInfo: {
      hasNextPage: backwards ? Boolean(request.before) : hasMore,
      hasPreviousPage: backwards ? hasMore : Boolean(request.after),
      startCursor: (backwards ? reached : undefined) ?? edges[0]?.cursor ?? null,
      endCursor: (backwards ? undefined : reached) ?? edges.at(-1)?.cursor ?? null,
    },
  };
}

export async function paginate<Node>(
  request: PageRequest,
  revision: number,
  size: number,
  scan: Scan<Node>,
): Promise<Page<Node>> {
  if (request.first !== undefined && request.last !== undefined)
    throw invalid('Give `first` or `last`, not both.', 'last');
  const from = (placeOf(request, 'after')?.position ?? -1) + 1;
  const to = Math.min(size, placeOf(request, 'before')?.position ?? size);
  async function* edges(): AsyncGenerator<Edge<Node | typeof SO_FAR>> {
    for await (const [node, position] of scan(from, to, isBackwards(request)))
      yield { cursor: cursorAt(listOf(request), revision, position), node };
  }
  return fill(request, edges());
}

/** The same page with a larger view of each item, for as many of them as still fit. */
export function enlarge<Item, Node>(
  request: PageRequest,
  { edges, pageInfo }: Page<Item>,
  view: (item: Item) => Node | Promise<Node>,
): Promise<Page<Node>> {
  const backwards = isBackwards(request);
  async function* enlarged(): AsyncGenerator<Edge<Node>> {
    for (const { cursor, node } of backwards ? edges.toReversed() : edges) yield { cursor, node: await view(node) };
  }
  return fill(request, enlarged(), backwards ? pageInfo.hasPreviousPage : pageInfo.hasNextPage);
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
      if (node === undefined) await yieldToOthers();
      else yield [node, position] as const;
    }
  });
}
