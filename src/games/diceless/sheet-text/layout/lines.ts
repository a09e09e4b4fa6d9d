import type { Part, Warn } from '../form.js';
import { isHeading, labelOpening } from '../labels.js';
import { BREAK } from '../markup/plain-text.js';
import { rowsOf, type Written } from './rows.js';
import { untabled } from './tables.js';

/** Its text is trimmed, and a wide gap, which may part two columns, is one tab. */
export interface Line extends Written {
  /** What marks it as an item of a list, if anything does. */
  readonly bullet: string;
  readonly isIndented: boolean;
  /** A gap after one of its words is too wide to be a slip of the space bar. */
  readonly isSpread: boolean;
}

const MARGIN = /^(?:(?:[>#|]{1,6}|-#)\s?){1,4}/;
const BULLET =
  /^(?:[•·◦▪‣●○■►→\uf0a7\uf0b7]\ufe0f?|[-*+–—](?=\s|\p{L})|(?!\(\d+\)$)\(?\d{1,2}[.)](?!\d)|[a-z]\)(?=\s)|o(?=\t))\s?/u;
const IN_BRACKETS = /^(?:\[[^[\]]{1,200}\][\s|,]{0,3}){1,20}$/;
const LONGEST_ASIDE = 4;

function tidy(raw: string, { number, isTitle, literal }: Written): Line {
  const spaced = raw
    .replace(/\s+/g, (gap) => (gap.length > 1 || gap === '\t' ? '\t' : ' '))
    .trim()
    .replace(MARGIN, '');
  const [bullet = ''] = BULLET.exec(spaced) ?? [];
  const text = spaced
    .slice(bullet.length)
    .replace(/^([^()]{1,40})\((.*\d)\)$/, (whole, lead: string, fields: string) =>
      isHeading(lead) ? `${lead}${fields}` : whole,
    );
  const isBoxedFields = IN_BRACKETS.test(text) && labelOpening(text)?.mark.includes(']') === false;
  return {
    number,
    isTitle,
    literal,
    text: isBoxedFields ? text.slice(1, text.lastIndexOf(']')).replace(/\][\s|,]{0,3}\[/g, ' | ') : text,
    bullet: bullet.trim(),
    isIndented: /^\s/.test(raw),
    isSpread: /\p{L}(?: ?\t|\s{3})/u.test(raw),
  };
}

/** How many more parentheses it opens than it closes. A smiley is neither. */
const opened = (text: string): number =>
  (text.match(/\((?=[\p{L}\p{N}])/gu)?.length ?? 0) - (text.match(/(?<![:;]-?)\)/g)?.length ?? 0);

/** Joins the lines over which a remark in parentheses is wrapped, so that no label in it begins a line. */
function unwrapped(lines: readonly Line[]): Line[] {
  const depths = lines.map(({ text, literal }) => (literal === undefined ? opened(text) : 0));
  const joined: Line[] = [];
  let next = 0;
  lines.forEach((line, start) => {
    if (start < next) return;
    let [depth, end] = [depths[start] ?? 0, start + 1];
    while (depth > 0 && end < start + LONGEST_ASIDE) depth += depths[end++] ?? 0;
    next = depth > 0 ? start + 1 : end;
    const texts = lines.slice(start, next).map(wholeTextOf);
    joined.push(texts.length === 1 ? line : { ...line, text: texts.join(' ') });
  });
  return joined;
}

export const wholeTextOf = ({ text, literal }: Line): string => (literal === undefined ? text : `${text} ${literal}`);

export function linesOf(text: string, warn: Warn, leaveOut: (part: Part) => void): Line[] {
  const written = untabled(rowsOf(text, warn, leaveOut));
  return unwrapped(written.flatMap((line) => line.text.split(BREAK).map((part) => tidy(part, line))));
}
