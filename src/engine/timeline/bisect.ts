/** The index of the first item that passes a test which, once passed, all later items pass too. */
export function bisect<Item>(
  items: { readonly size: number; get(index: number): Item | undefined },
  isPast: (item: Item) => boolean,
): number {
  let [low, high] = [0, items.size];
  while (low < high) {
    const middle = (low + high) >>> 1;
    const item = items.get(middle);
    if (item !== undefined && isPast(item)) high = middle;
    else low = middle + 1;
  }
  return low;
}
