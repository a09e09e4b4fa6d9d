import { decodeHTMLStrict } from 'entities';

/*
 * Takes a forum's or a chat's markup off a paste. Here and in the rest of this folder, a pattern either has bounded
 * repetitions or can't fail once it has begun to repeat, so reading is linear in any text.
 */

export interface Line {
  /** Counted from 1, as the player's editor does. */
  readonly number: number;
  /** Trimmed. A wide gap, which may part two columns, is one tab. */
  readonly text: string;
  readonly isItem: boolean;
  readonly isIndented: boolean;
  /** The exact value, if the line is `Label: "a JSON string"`. */
  readonly verbatim?: string;
}

const TAGS =
  'b|i|u|s|em|strong|span|font|colou?r|size|url|a|center|left|right|indent|quote|spoiler|hide|code|pre|list|ul|ol|li|table|tbody|h[1-6r]|p|div|\\*';
const tag = (names: string): RegExp => new RegExp(`[[<]/?(?:${names})(?:[= ][^[\\]<>]{0,200})?/?[\\]>]`, 'gi');
const [STYLE, CELL, BREAK] = [tag(TAGS), tag('td|th'), tag('br|tr')];
const ITEM_TAG = /\[\*\]|\[li\]|<li>/gi;
const EMPHASIS = /\*\*|__|`|(?<![\p{L}\p{N}])[*_](?=\S)|(?<=\S)[*_](?![\p{L}\p{N}])/gu;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|[^\P{Cc}\s]/gu;
const MARGIN = /^(?:[>#|]{1,6}\s?){1,4}/;
const BULLET = /^(?:[•·◦▪‣●○■►→]|[-*+–—](?=\s|\p{L})|\(?\d{1,2}[.)](?!\d)|[a-z]\)(?=\s))\s?/u;
const FENCE = /^\s{0,8}(?:```|~~~)\w{0,20}\s{0,8}$/;
const LONGEST_LABEL = 60;
const LONGEST_ASIDE = 4;

function verbatimIn(raw: string): string | undefined {
  const start = raw.slice(0, LONGEST_LABEL).indexOf(':') + 1;
  const value = raw.slice(start).trim();
  if (start === 0 || !value.startsWith('"') || !value.endsWith('"')) return undefined;
  try {
    return String(JSON.parse(value));
  } catch {
    return undefined;
  }
}

/** Putting a long run of accents in order takes quadratic time, and no language has one. */
const composed = (text: string): string => (/\p{M}{30}/u.test(text) ? text : text.normalize());

function tidy(raw: string, number: number): Line {
  const bare = decodeHTMLStrict(
    raw.replace(TERMINAL_COLOUR, '').replace(CELL, '\t').replace(STYLE, '').replace(EMPHASIS, ''),
  );
  const spaced = composed(bare.replace(INVISIBLE, '').replaceAll('：', ':'))
    .replace(/\s+/g, (gap) => (gap.length > 1 || gap === '\t' ? '\t' : ' '))
    .trim()
    .replace(MARGIN, '');
  const text = spaced.replace(BULLET, '');
  return { number, text, isItem: text !== spaced, isIndented: /^\s/.test(raw) };
}

function linesIn(raw: string, number: number): Line[] {
  if (FENCE.test(raw)) return [];
  const verbatim = verbatimIn(raw);
  if (verbatim !== undefined) return [{ ...tidy(raw, number), verbatim }];
  const parts = raw.replace(ITEM_TAG, '\n• ').replace(BREAK, '\n').split('\n');
  return parts.map((part) => tidy(part, number)).filter(({ text }) => text !== '' || raw.trim() === '');
}

/** How many more parentheses it opens than it closes. A smiley is neither. */
export const opened = (text: string): number =>
  (text.match(/\((?=[\p{L}\p{N}])/gu)?.length ?? 0) - (text.match(/(?<![:;]-?)\)/g)?.length ?? 0);

/** Joins the lines over which a remark in parentheses is wrapped, so that no label in it begins a line. */
function unwrapped(lines: readonly Line[]): Line[] {
  const depths = lines.map(({ text, verbatim }) => (verbatim === undefined ? opened(text) : 0));
  const joined: Line[] = [];
  let next = 0;
  lines.forEach((line, start) => {
    if (start < next) return;
    let [depth, end] = [depths[start] ?? 0, start + 1];
    while (depth > 0 && end < start + LONGEST_ASIDE) depth += depths[end++] ?? 0;
    next = depth > 0 ? start + 1 : end;
    const texts = lines.slice(start, next).map(({ text }) => text);
    joined.push(texts.length === 1 ? line : { ...line, text: texts.join(' ') });
  });
  return joined;
}

export const linesOf = (text: string): Line[] =>
  unwrapped(text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/).flatMap((raw, index) => linesIn(raw, index + 1)));
