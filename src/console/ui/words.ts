/** Where the API's name for something is not what a table calls it. */
const SPELLINGS: Readonly<Record<string, string>> = {
  hp: 'HP',
  maxHp: 'Max HP',
  str: 'STR',
  dex: 'DEX',
  con: 'CON',
  int: 'INT',
  wis: 'WIS',
  cha: 'CHA',
  PC: 'PC',
  NPC: 'NPC',
  GM: 'GM',
  BY_DEX: 'By DEX',
  temporarySanity: 'Temporary Sanity',
  permanentSanity: 'Permanent Sanity',
  special: 'Speciality',
};

/** `DIRTY_TRICK` and `dirtyTrick` both become "Dirty trick". */
export function spelledOut(name: string): string {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
  return SPELLINGS[name] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const signed = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

export const dated = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

export const sentencesOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);
