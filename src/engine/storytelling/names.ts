import { sum } from '../lists.js';
import { joined } from '../wording.js';

export type NameOf = (character: string) => string;

const MOST_NAMES = 8;

/** One name, or those that count up from it, as a batch of goons' do. */
interface Batch {
  readonly first: string;
  readonly stem: string | undefined;
  last: number;
  size: number;
}

function batchesOf(names: readonly string[]): Batch[] {
  const batches: Batch[] = [];
  for (const name of names) {
    const [, stem, digits] = /^(.* )([1-9]\d{0,8})$/s.exec(name) ?? [];
    const batch = batches.at(-1);
    if (stem !== undefined && batch?.stem === stem && batch.last + 1 === Number(digits)) {
      batch.last++;
      batch.size++;
    } else batches.push({ first: name, stem, last: Number(digits), size: 1 });
  }
  return batches;
}

const told = ({ first, last, size }: Batch): string => (size > 1 ? `${first} to ${last}` : first);

/** "Ann and Bob", or for a crowd "Ann, Goblin 1 to 12 and Bob", which may end with "and 7 others". */
export function namesOf(characters: readonly string[], nameOf: NameOf): string {
  const names = characters.map(nameOf);
  if (names.length <= MOST_NAMES) return joined(names);
  const batches = batchesOf(names);
  const rest = batches.length > MOST_NAMES ? batches.splice(MOST_NAMES - 1) : [];
  const others = rest.length > 0 ? [`${sum(rest.map(({ size }) => size))} others`] : [];
  return joined([...batches.map(told), ...others]);
}
