import MarkdownIt from 'markdown-it';
import { SheetFault } from '../fault.js';
import type { Part } from '../form.js';
import { labelIn } from '../labels.js';

/** Noncharacters, which Unicode keeps for such use. */
const [OPEN, CLOSE] = ['\ufdd0', '\ufdd1'];
const marked = (text: string): string => `${OPEN}${text}${CLOSE}`;

const between = (open: string, close: string): RegExp =>
  new RegExp(`(?:${open})((?:(?!${open}|${close})[^])*)(?:${close})`, 'giu');

const STRIKE = '(?:s|strike|strikethrough|strikeout|del)(?: [^[\\]<>\\n]{0,200})?[\\]>]';
const SPANS = [
  between(`[[<]${STRIKE}`, `[[<]/${STRIKE}`),
  between('<!--', '-->'),
  between('\\p{Cc}\\[9m', '\\p{Cc}\\[(?:0|29)?m'),
];
const STRUCK_STYLE = ' (?=[^<>\\n]{0,400}(?:line-through|class=[^<>\\n=]{0,80}strike))[^<>\\n]{0,800}>';
const STYLED = new RegExp(`<(\\w{1,12})${STRUCK_STYLE}((?:(?!<\\w{1,12}${STRUCK_STYLE}|</\\1>)[^])*)</\\1>`, 'giu');
/** Not the "[s]" of "Spell[s]". */
const UNCLOSED = new RegExp(`(?<!\\p{L})[[<]${STRIKE}(?=\\S)|<\\w{1,12}${STRUCK_STYLE}`, 'iu');
const STROKED = /(?:[^\p{M}\n]\p{M}{0,2}?[\u0335-\u0338]\p{M}{0,2})+/gu;

/** Chats are laxer than Markdown: one tilde will do, and punctuation may stand next to it. */
const IN_A_CHAT = /(?<![~\p{L}\p{N}])(~~?)(?=[\p{L}\p{N}*_])([^~\n]{1,200})(?<=\S)\1(?!~)/gu;

const EMPTIED_ITEM = /^[ \t]{0,8}(?:[-*+•]|\d{1,2}[.)]) ?\ufdd1 ?$/gm;

const markdown = new MarkdownIt('zero').enable('strikethrough');

const markedInMarkdown = (paragraph: string): string =>
  (markdown.parseInline(paragraph, {})[0]?.children ?? [])
    .map(({ type, content }) => ({ s_open: OPEN, s_close: CLOSE })[type] ?? content)
    .join('');

/** Tildes round a label adorn it. A shield and armor are also things, and are labels only where they open a line. */
function isOrnament(inner: string, before: string): boolean {
  const field = labelIn(inner)?.field;
  if (field !== 'shield' && field !== 'armor') return field !== undefined;
  return /(?:^|\n)[^\p{L}\p{N}\n*•+-]{0,8}$/u.test(before);
}

function withStrikesMarked(text: string): string {
  const tagged = SPANS.reduce((rest, span) => rest.replace(span, marked('$1')), text.replace(/[\ufdd0\ufdd1]/g, ''));
  return tagged
    .replace(STYLED, (_, tag: string, inner: string) => (/^t[dh]$/i.test(tag) ? `<${tag}>` : '') + marked(inner))
    .replace(STROKED, (stroked) => marked(stroked.replace(/[\u0335-\u0338]/g, '')))
    .split(/(\n\n)/)
    .map((paragraph) => (paragraph.includes('~~') ? markedInMarkdown(paragraph) : paragraph))
    .join('')
    .replace(IN_A_CHAT, (whole, _, inner: string, at: number, all: string) =>
      isOrnament(inner, all.slice(Math.max(0, at - 9), at)) ? whole : marked(inner),
    );
}

/** The text without what is crossed out, in any markup. Its lines and its cells stay where they are. */
export function withoutCrossedOut(text: string, firstLine: number, leaveOut: (part: Part) => void): string {
  let [kept, struck, depth, line] = ['', '', 0, firstLine];
  for (const piece of withStrikesMarked(text).split(/([\ufdd0\ufdd1\n])/)) {
    if (piece === OPEN) depth++;
    else if (piece === CLOSE) depth = Math.max(0, depth - 1);
    else if (piece !== '\n' && depth > 0) struck += piece;
    else if (UNCLOSED.test(piece))
      throw new SheetFault(line, 'A crossing-out begins here, and never ends. Close its tag.');
    else if (piece !== '\n') kept += piece;
    if (piece !== '\n' && piece !== CLOSE) continue;
    if (struck.trim() !== '') leaveOut({ line, text: struck.trim() });
    if (struck !== '') kept += CLOSE + struck.replace(/[^|]/g, '');
    struck = '';
    if (piece === '\n') [kept, line] = [`${kept}\n`, line + 1];
  }
  return kept
    .replace(/([,:]) ?\ufdd1 ?,|, ?\ufdd1$/gm, '$1')
    .replace(EMPTIED_ITEM, '')
    .replace(/(?<=[*_\]>])\ufdd1(?=[*_[<])/g, '')
    .replace(/^\ufdd1 ?/gm, '')
    .replace(/ ?(?:\ufdd1 ?)+/g, ' ');
}
