export function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}

/**
 * As "5/12". Every prime factor of the denominator must divide `base`. Knowing them spares running Euclid's
 * algorithm on the numbers themselves, which a prolonged check can take to 30,000 digits.
 */
export function inLowestTerms(numerator: bigint, denominator: bigint, base: bigint): string {
  if (numerator === 0n) return '0/1';
  if (numerator === denominator) return '1/1';
  for (let [above, below] = [numerator, denominator]; ;) {
    const factor = gcd(gcd(base, above % base), below % base);
    if (factor === 1n) return `${above}/${below}`;
    [above, below] = [above / factor, below / factor];
  }
}

const bitsIn = (number: bigint): number => number.toString(16).length * 4;

/** A fraction of at most 1 as a decimal, even when its parts are too large to be numbers. */
export function asDecimal(numerator: bigint, denominator: bigint): number {
  const smallness = bitsIn(denominator) - bitsIn(numerator);
  return (Number((numerator << BigInt(smallness + 128)) / denominator) / 2 ** 128) * 2 ** -smallness;
}
