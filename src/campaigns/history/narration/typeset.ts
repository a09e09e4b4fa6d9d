import { splitAtAddresses } from './addresses.js';
import { BREAK, type Format } from './formats.js';

/** Room for the longest emoji within its tags. */
export const SHORTEST_LINE = 32;

/** No input may hold NUL, so no user's text can pass for a name. */
const NAME_MARK = '\0';

export const asName = (name: string): string => NAME_MARK + name + NAME_MARK;

/** A word, or the part of one that is or is not of a name, or a web address. */
interface Piece {
  readonly text: string;
  readonly isName: boolean;
  readonly isAddress?: boolean;
}

/** A line that may grow. Its last tag is not closed yet. */
interface Draft {
  readonly text: string;
  readonly isBold: boolean;
}

const EMPTY: Draft = { text: '', isBold: false };
const graphemes = new Intl.Segmenter();

/** Guild Wars 2 shows `[&…]` as a link to an item or a place. Other brackets, as around a guild's tag, are text there. */
const CHAT_LINK = new RegExp(String.raw`\[(?=${NAME_MARK}*&)`, 'g');

/** Line breaks and other controls part words as spaces do. What would turn the writing's direction is dropped. */
function wordsOf(told: string): Piece[][] {
  const words: Piece[][] = [[]];
  const runs = told
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(CHAT_LINK, `[${BREAK}`)
    .split(NAME_MARK);
  runs.forEach((run, index) => {
    run.split(/[\s\p{Cc}]/u).forEach((text, position) => {
      if (position > 0) words.push([]);
      if (text !== '') words.at(-1)?.push({ text, isName: index % 2 === 1 });
    });
  });
  return words.filter((word) => word.length > 0);
}

const withAddressesApart = ({ text, isName }: Piece): Piece[] =>
  splitAtAddresses(text).flatMap((part, index) => (part ? { text: part, isName, isAddress: index % 2 === 1 } : []));

const graphemesOf = ({ text, isName }: Piece): Piece[] =>
  Array.from(graphemes.segment(text), ({ segment }) => ({ text: segment, isName }));

/**
 * Escapes what was told, and cuts it into lines of at most so many UTF-16 units, each of which stands by itself.
 * A cut is between words, or between the graphemes of a word that no line could hold.
 */
export function typeset(told: string, format: Format, lineLength = Infinity): string[] {
  const [open, close] = format.bold;
  const closed = ({ text, isBold }: Draft): string => (isBold ? text + close : text);
  const fits = (draft: Draft): boolean => closed(draft).length + BREAK.length <= lineLength;
  const extended = (start: Draft, gap: string, pieces: readonly Piece[]): Draft =>
    pieces.reduce((draft, { text, isName, isAddress }, index) => {
      const space = index === 0 && draft.text !== '' ? gap : '';
      const before = isName ? draft.text + space + (draft.isBold ? '' : open) : closed(draft) + space;
      return { text: before + (isAddress ? format.link(text) : format.escape(text)), isBold: isName };
    }, start);

  const lines: string[] = [];
  let line = EMPTY;
  const add = (gap: string, pieces: readonly Piece[]): boolean => {
    const longer = extended(line, gap, pieces);
    const next = fits(longer) ? longer : extended(EMPTY, gap, pieces);
    if (!fits(next)) return false;
    if (next !== longer) lines.push(closed(line));
    line = next;
    return true;
  };

  for (const word of wordsOf(told)) {
    if (add(' ', word.flatMap(withAddressesApart))) continue;
    word.flatMap(graphemesOf).forEach((grapheme, index) => {
      const gap = index === 0 ? ' ' : '';
      // Only a heap of accents is longer than a line.
      if (!add(gap, [grapheme])) add(gap, [{ ...grapheme, text: '\ufffd' }]);
    });
  }
  return [...lines, closed(line)].filter(Boolean).map((text) => (format.opening.test(text) ? BREAK + text : text));
}

/** Joins lines for as long as they fit in one, so that a stretch takes few messages. */
export function packed(lines: readonly string[], lineLength: number): string[] {
  const full: string[] = [];
  for (const line of lines) {
    const last = full.at(-1);
    if (last !== undefined && last.length + line.length < lineLength) full[full.length - 1] = `${last} ${line}`;
    else full.push(line);
  }
  return full;
}
