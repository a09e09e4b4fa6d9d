import { asDecimal, gcd, inLowestTerms } from './fraction.js';

export interface Chance {
  readonly fraction: string;
  readonly decimal: number;
}

type Ways<Value> = readonly (readonly [value: Value, ways: bigint])[];

/** What may come of some dice, with the number of equally likely ways to each value. */
export class Chances<Value> {
  private constructor(
    private readonly ways: Ways<Value>,
    /** A small number that has every prime factor of the number of all ways. */
    private readonly base: bigint,
  ) {}

  static ofDie<Face>(faces: readonly Face[]): Chances<Face> {
    return new Chances(
      faces.map((face) => [face, 1n]),
      BigInt(faces.length),
    );
  }

  /** Together with other dice, which fall independently. */
  and<Other>(other: Chances<Other>): Chances<readonly [Value, Other]> {
    const pairs = this.ways.flatMap(([mine, myWays]) =>
      other.ways.map(([theirs, theirWays]) => [[mine, theirs] as const, myWays * theirWays] as const),
    );
    return new Chances(pairs, this.base * other.base);
  }

  /** How many of so many tries hit. It is the binomial distribution, so no pool is gone through face by face. */
  hitsIn(tries: number, isHit: (value: Value) => boolean): Chances<number> {
    const [hits, misses] = [this.waysTo(isHit), this.waysTo((value) => !isHit(value))];
    const [hit, miss] = [hits / gcd(hits, misses), misses / gcd(hits, misses)];
    if (miss === 0n) return new Chances([[tries, 1n]], this.base);
    // Each term comes from the one before, which costs far less than raising both to their powers again.
    const ways: [number, bigint][] = [];
    for (let count = 0, term = miss ** BigInt(tries); count <= tries; count++) {
      ways.push([count, term]);
      term = (term * (hit * BigInt(tries - count))) / (miss * BigInt(count + 1));
    }
    return new Chances(ways, this.base);
  }

  map<Other>(judge: (value: Value) => Other): Chances<Other> {
    const ways = new Map<Other, bigint>();
    for (const [value, count] of this.ways) {
      const judged = judge(value);
      ways.set(judged, (ways.get(judged) ?? 0n) + count);
    }
    return new Chances([...ways], this.base);
  }

  of(isMeant: (value: Value) => boolean): Chance {
    const [some, all] = [this.waysTo(isMeant), this.waysTo(() => true)];
    return { fraction: inLowestTerms(some, all, this.base), decimal: asDecimal(some, all) };
  }

  private waysTo(isMeant: (value: Value) => boolean): bigint {
    return this.ways.reduce((total, [value, ways]) => (isMeant(value) ? total + ways : total), 0n);
  }
}
