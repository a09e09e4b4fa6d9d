import { List, Map } from 'immutable';
import { freeId } from './commands/chosen-id.js';

/** Enough for the fighters of most fights. */
const MOST_IN_HAND = 8;

interface Lens<Item> {
  show(item: Item): Item;
}

/** Things by id, in the order in which they were added. Immutable, and a change costs O(log n). */
export class Register<Item extends { readonly id: string }> implements Iterable<Item> {
  private constructor(
    private readonly items: List<Item>,
    private readonly ranks: Map<string, number>,
    /** Play changes the same few again and again. Their latest versions are kept here, and filed only to make room. */
    private readonly inHand: readonly Item[],
    private readonly lens?: Lens<Item>,
  ) {}

  static empty<Item extends { readonly id: string }>(): Register<Item> {
    return new Register(List(), Map(), []);
  }

  get size(): number {
    return this.items.size;
  }

  has(id: string): boolean {
    return this.ranks.has(id);
  }

  find(id: string): Item | undefined {
    const item = this.held(id);
    return item && this.lens ? this.lens.show(item) : item;
  }

  /** For an id that is known to be there. */
  get(id: string): Item {
    const item = this.find(id);
    if (!item) throw new Error(`"${id}" is not in the register.`);
    return item;
  }

  /** Adds the item, or replaces the one with its id. */
  put(item: Item): Register<Item> {
    const { items, ranks, inHand, lens } = this;
    const place = inHand.findIndex(({ id }) => id === item.id);
    if (place >= 0) {
      const changed = inHand.slice();
      changed[place] = item;
      return new Register(items, ranks, changed, lens);
    }
    const filed = this.withFiled(inHand.slice(MOST_IN_HAND - 1));
    const taken = [item, ...inHand.slice(0, MOST_IN_HAND - 1)];
    return ranks.has(item.id)
      ? new Register(filed, ranks, taken, lens)
      : new Register(filed.push(item), ranks.set(item.id, items.size), taken, lens);
  }

  /** The same register for reading, with each item changed as it is read. It costs nothing until then. */
  seenThrough(lens: Lens<Item>): Register<Item> {
    return new Register(this.items, this.ranks, this.inHand, lens);
  }

  /** These ids, oldest first. */
  inOrder(ids: Iterable<string>): string[] {
    return [...ids].sort((a, b) => this.ranks.get(a, 0) - this.ranks.get(b, 0));
  }

  /** An id that derives from an entry's, and steps aside for one that a caller chose. */
  freeId(prefix: string, entry: string): string {
    return freeId(this, `${prefix}-${entry}`);
  }

  [Symbol.iterator](): Iterator<Item> {
    const [items, lens] = [this.withFiled(this.inHand), this.lens];
    return (lens ? items.toSeq().map((item) => lens.show(item)) : items)[Symbol.iterator]();
  }

  toJSON(): Item[] {
    return [...this];
  }

  private held(id: string): Item | undefined {
    for (const item of this.inHand) if (item.id === id) return item;
    const rank = this.ranks.get(id);
    return rank === undefined ? undefined : this.items.get(rank);
  }

  private withFiled(latest: readonly Item[]): List<Item> {
    return latest.reduce((items, item) => items.set(this.ranks.get(item.id, 0), item), this.items);
  }
}
