/** A seeded source of choices. The same seed gives the same choices on every machine. */
export class Random {
  constructor(private seed: number) {}

  /** From 0 up to 1, by Mulberry32. */
  next(): number {
    this.seed = (this.seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.seed ^ (this.seed >>> 15), this.seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  between(lowest: number, highest: number): number {
    return lowest + Math.floor(this.next() * (highest - lowest + 1));
  }

  chance(odds: number): boolean {
    return this.next() < odds;
  }

  maybe<Value>(odds: number, value: Value): Value | undefined {
    return this.chance(odds) ? value : undefined;
  }

  /** Undefined if there is nothing to pick. */
  pick<Item>(items: Iterable<Item>): Item {
    const all = [...items];
    return all[this.between(0, all.length - 1)];
  }

  /** Up to so many different items. */
  some<Item>(items: Iterable<Item>, count: number): Item[] {
    const left = [...items];
    return Array.from({ length: Math.min(count, left.length) }, () => {
      return left.splice(this.between(0, left.length - 1), 1)[0];
    });
  }

  weighted<Key extends string>(weights: Partial<Record<Key, number>>): Key {
    const entries = Object.entries(weights) as [Key, number][];
    let mark = this.next() * entries.reduce((total, [, weight]) => total + weight, 0);
    return (entries.find(([, weight]) => (mark -= weight) < 0) ?? entries[0])[0];
  }
}
