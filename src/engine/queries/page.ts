export const LARGEST_PAGE = 100;

/** The key under which a request says which list it pages, and how many bytes a page may have. */
export const LIST = Symbol('list');

/** Relay's arguments. */
export interface PageRequest {
  readonly first?: number;
  readonly after?: string;
  readonly last?: number;
  readonly before?: string;
  readonly [LIST]?: { readonly name: string; readonly pageBytes: number };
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
