const ATTRIBUTES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];

/** Where the API's name for something is not what a table calls it. */
const spellings = new Map(
  Object.entries({
    hp: 'HP',
    maxHp: 'Max HP',
    // As a field, and as the value of an enum.
    ...Object.fromEntries(ATTRIBUTES.flatMap((name) => [name.toLowerCase(), name].map((key) => [key, name] as const))),
    PC: 'PC',
    NPC: 'NPC',
    GM: 'GM',
  }),
);

export function learnSpellings(more: Readonly<Record<string, string>> = {}): void {
  for (const [name, spelling] of Object.entries(more)) spellings.set(name, spelling);
}

/** `DIRTY_TRICK` and `dirtyTrick` both become "Dirty trick". */
export function spelledOut(name: string): string {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  return spellings.get(name) ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** Any value of the API, as it is read out. Nothing and "no" are both blank. */
export function inWords(value: unknown): string {
  if (Array.isArray(value))
    return value.map(inWords).join(value.some((item) => typeof item === 'object') ? '\n' : ', ');
  if (typeof value === 'object' && value !== null) {
    const parts = Object.entries(value)
      .filter(([field]) => field !== 'name')
      .map(([field, part]) => inWords(part) && `${spelledOut(field)} ${inWords(part)}`);
    const name = 'name' in value ? inWords(value.name) : '';
    return [name, ...parts].filter(Boolean).join(', ');
  }
  if (typeof value === 'string') return /^[A-Z][A-Z\d_]+$/.test(value) ? spelledOut(value) : value;
  return typeof value === 'number' ? String(value) : value === true ? 'Yes' : '';
}

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const each = <Item>(
  items: readonly Item[] | null | undefined,
  told: (item: Item) => string,
): string | undefined => items?.map(told).join(', ');

export const namesOf = (named: readonly { name: string }[] = []): string[] => named.map(({ name }) => name);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

export const dated = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

export const sentencesOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);
