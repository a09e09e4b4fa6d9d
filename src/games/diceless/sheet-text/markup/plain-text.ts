import { decodeHTMLStrict } from 'entities';
import MarkdownIt from 'markdown-it';
import type { Part } from '../form.js';
import { labelIn } from '../labels.js';
import { withoutCrossedOut } from './crossed-out.js';
import { withoutEmojiCodes } from './emoji.js';
import { composed, unstyled } from './ornament.js';

/** What stands for a tag that ends a line, and for one that ends a row of a table, within one line of the text. */
export const [BREAK, END_OF_ROW] = ['\v', '\f'];

const tag = (names: string): RegExp => new RegExp(`[[<](?:${names})(?:[= ][^[\\]<>\\n]{0,400})?/?[\\]>]`, 'gi');

const STYLES =
  'b|i|u|s|em|strong|ins|mark|small|big|span|font|colou?r|size|url|a|label|center|left|right|indent|quote|blockquote|' +
  'spoiler|hide|code|pre|list|ul|ol|li|html|body|table|thead|tbody|td|th|h[1-6r]|p|div|\\*';

const TAG_NAME = new RegExp(`^/?(?:${STYLES}|tr|br|input|del|strike)(?:[= ].*)?$`, 'i');
export const isTagName = (text: string): boolean => TAG_NAME.test(text);

/** Enough to know a label by, before it is known how the text is laid out. */
export const roughlyPlain = (text: string): string =>
  unstyled(
    withoutOwnTags(text).replace(/[[<]([^[\]<>]{1,60})[\]>]/g, (whole, inner: string) =>
      isTagName(inner) ? '' : whole,
    ),
  );

const TAGS: readonly (readonly [RegExp, string])[] = [
  [/<input (?=[^<>\n]{0,200}checked)[^<>\n]{0,200}>/gi, '[x] '],
  [/<input [^<>\n]{0,200}>/gi, '[ ] '],
  [tag('\\*|li'), `${BREAK}• `],
  [tag('/?br|/p|/div|/h[1-6]'), BREAK],
  [tag('tr'), END_OF_ROW],
  [tag('/tr'), `|${END_OF_ROW}`],
  [tag('td|th'), '|'],
  [tag(`/?(?:${STYLES})`), ''],
];

const ROW = /[[<]tr\b(?:(?![[<]\/?tr\b)[^])*[[<]\/tr[\]>]/gi;
const FENCE = /^[ \t]{0,8}(?:```|~~~)\w{0,20}[ \t]{0,8}$/gm;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu;
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|[^\P{Cc}\s]/gu;
const SPOILER = /(?<![^\s:])\|\|([^|\n]{1,200})\|\|(?![^\s,;.])/g;
const WALL = /[│┃║┆┊¦]/g;

/** Markdown's own rules would leave the stars of "**Name:**Zoë", which chats take as bold. */
const EMPHASIS = /\*\*|__|`|(?<![\p{L}\p{N}])[*_](?=\S)|(?<=\S)[*_](?![\p{L}\p{N}])/gu;
/** The line of a form to fill in. Taken for emphasis, it would leave two words as one. */
const BLANK = /(?<=[\p{L}\p{N}])_{3,200}(?=[\p{L}\p{N}])/gu;
const BOLD_OPENING =
  /^([^\p{L}\n]{0,8})(?:\*\*|\[b\]|<b>|<strong>)([\p{L} ]{2,40})(?:\*\*|\[\/b\]|<\/b>|<\/strong>)(?=( ?\p{L}{1,2}))/gimu;

/** A bold label needs no colon, nor even a space, but "**Str**ength" is one word. */
const withColon = (whole: string, before: string, words: string, next: string): string =>
  labelIn(words) && /^(?: |\p{Lu}\p{Ll})/u.test(next) ? `${before}${words}:` : whole;

const markdown = new MarkdownIt('zero').enable(['escape', 'link']);
markdown.normalizeLink = String;

/** A link's address becomes a remark on its words. */
function withoutLinksAndEscapes(line: string): string {
  if (!/\\|\]\(/.test(line)) return line;
  let address = '';
  const texts = (markdown.parseInline(line, {})[0]?.children ?? []).map((token) => {
    if (token.type === 'link_open') address = token.attrGet('href') ?? '';
    return token.type === 'link_close' ? ` (${address})` : token.content;
  });
  return texts.join('');
}

const onOneLine = (row: string): string =>
  row.replaceAll('\n', ' ').replace(tag('/?p|/?div'), ' ') + row.replace(/[^\n]/g, '');

const ANY_TAG = /[[<](\/?)([a-z]{1,20})(?:=([^[\]<>\n]{0,400})| [^[\]<>\n]{0,400})?[\]>]/gi;

/** Each forum has tags of its own, which are known by being closed. A spoiler's title may be a label. */
function withoutOwnTags(text: string): string {
  const closed = new Set(
    [...text.matchAll(ANY_TAG)].flatMap(([, slash, name = '']) => (slash ? name.toLowerCase() : [])),
  );
  return text.replace(ANY_TAG, (whole: string, slash: string, name: string, title: string | undefined) => {
    if (!closed.has(name.toLowerCase())) return whole;
    if (title && !/^quote$/i.test(name) && labelIn(title)) return `${BREAK}${title.replaceAll('"', '')}: `;
    if (isTagName(name) || (!slash && labelIn(name))) return whole;
    return /^img$/i.test(name) ? ' ' : '';
  });
}

/** Takes a forum's or a chat's markup off a text. It keeps as many lines. */
export function plainText(text: string, firstLine: number, leaveOut: (part: Part) => void): string {
  const standing = withoutCrossedOut(
    composed(text)
      .replace(/[\v\f]/g, ' ')
      .replace(FENCE, ''),
    firstLine,
    leaveOut,
  )
    .replace(TERMINAL_COLOUR, '')
    .replace(BOLD_OPENING, withColon)
    .replace(BLANK, '\t')
    .replace(ROW, onOneLine)
    .replace(SPOILER, '$1');
  return TAGS.reduce(
    (rest, [pattern, plain]) => rest.replace(pattern, plain),
    withoutOwnTags(withoutEmojiCodes(standing)),
  )
    .split('\n')
    .map((line) => decodeHTMLStrict(withoutLinksAndEscapes(line).replace(EMPHASIS, '')).replaceAll('\n', ' '))
    .map((line) => unstyled(line.replace(INVISIBLE, '')).replace(WALL, '|'))
    .join('\n');
}
