const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });

/** "a, b and c". Most lists in a story have one item, and Intl is slow. */
export const joined = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : conjunction.format(items);

/** "1 point", "2 points" */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** "DIRTY_TRICK" as "Dirty trick" */
export const spelledOut = (value: string): string =>
  value.charAt(0) + value.slice(1).toLowerCase().replaceAll('_', ' ');

/** Someone's own words as the end of a sentence. */
export const quoted = (words: string): string => (/[.!?…]$/.test(words) ? `“${words}”` : `“${words}”.`);

/** Whether every store and every client can hold the text. */
export const isCleanText = (text: string): boolean => text.isWellFormed() && !text.includes('\0');

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** At most so many characters, on one line. */
export function clipped(words: string, most: number): string {
  const line = words.replace(/\s+/g, ' ');
  return line.length <= most ? line : `${line.slice(0, most - 1).replace(/[\s\ud800-\udbff]$/, '')}…`;
}

/** "a, b and c", or "a, b and 7 others" */
export const firstFew = (items: readonly string[], most = 3, others = 'others'): string =>
  joined(items.length <= most ? items : [...items.slice(0, most - 1), `${items.length - most + 1} ${others}`]);
