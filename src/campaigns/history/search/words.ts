/** Arabic's madda and hamza are no diacritics to Unicode, but are left off like them. */
const ACCENTS = /(?=\p{M})\p{Diacritic}|[\u0653-\u0655]|\p{Default_Ignorable_Code_Point}/gu;

/** Unicode does not take these apart, but people type them without their strokes all the same. */
const PLAIN: Readonly<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Æ: 'AE', Œ: 'OE', Þ: 'TH' };
const STROKED = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

/** Where no spaces are written, a word can begin at any sign. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}\p{Extended_Pictographic}]/gu;
const BETWEEN_WORDS = /[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu;

/** The words of a text in capitals and without accents, each after one space. */
function wordsOf(text: string): string {
  const capitals = text.normalize('NFKD').replaceAll(ACCENTS, '').toLowerCase().toUpperCase();
  const plain = capitals.replaceAll(STROKED, (letter) => PLAIN[letter] ?? letter);
  return ` ${plain.replaceAll(UNSPACED, ' $& ')}`.replaceAll(BETWEEN_WORDS, ' ').trimEnd();
}

/** A phone turns straight quotes into those of its language. */
const PHRASE_OR_WORD = /["“”„«»][^"“”„«»]*["“”„«»]|\S+/g;

/** What a search asks for: each word, and each phrase in quotes. */
export const termsOf = (search: string): string[] => (search.match(PHRASE_OR_WORD) ?? []).map(wordsOf).filter(Boolean);

/** Whether each term begins at a word of one of the texts. */
export function holdsAll(texts: readonly string[], terms: readonly string[]): boolean {
  const words = texts.map(wordsOf).join('\n');
  return terms.every((term) => words.includes(term));
}
