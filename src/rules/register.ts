import { List, Map } from 'immutable';

/** Things by id, in the order in which they were added. Immutable, and a change costs O(log n). */
export class Register<Item extends { readonly id: string }> implements Iterable<Item> {
  private constructor(
    private readonly items: List<Item>,
    private readonly ranks: Map<string, number>,
  ) {}

  static empty<Item extends { readonly id: string }>(): Register<Item> {
    return new Register(List(), Map());
  }

  get size(): number {
    return this.items.size;
  }

  has(id: string): boolean {
    return this.ranks.has(id);
  }

  find(id: string): Item | undefined {
    const rank = this.ranks.get(id);
    return rank === undefined ? undefined : this.items.get(rank);
  }

  /** For an id that is known to be there. */
  get(id: string): Item {
    const item = this.find(id);
    if (!item) throw new Error(`"${id}" is not in the register.`);
    return item;
  }

  /** Adds the item, or replaces the one with its id. */
  put(item: Item): Register<Item> {
    const rank = this.ranks.get(item.id);
    return rank === undefined
      ? new Register(this.items.push(item), this.ranks.set(item.id, this.items.size))
      : new Register(this.items.set(rank, item), this.ranks);
  }

  /** These ids, oldest first. */
  inOrder(ids: Iterable<string>): string[] {
    return [...ids].sort((a, b) => this.ranks.get(a, 0) - this.ranks.get(b, 0));
  }

  /** An id that derives from an entry's, and steps aside for one that a caller chose. */
  freeId(prefix: string, entry: string): string {
    let id = `${prefix}-${entry}`;
    for (let attempt = 2; this.has(id); attempt++) id = `${prefix}-${entry}-x${attempt}`;
    return id;
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.items[Symbol.iterator]();
  }

  toJSON(): Item[] {
    return this.items.toArray();
  }
}
