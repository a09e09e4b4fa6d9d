import type { SetAs } from '../../../engine/event-book.js';

export const NARRATION_FORMATS = ['PLAIN', 'MARKDOWN', 'BBCODE'] as const;
export type NarrationFormat = (typeof NARRATION_FORMATS)[number];

/**
 * A word joiner. It keeps a chat or a forum from matching what it stands in, and doesn't show.
 * A zero-width space would not do: XenForo strips those before it reads a post.
 */
export const BREAK = '\u2060';

type Tags = readonly [open: string, close: string];

export interface Format {
  /** It goes character by character, so that a line can be cut between any two. */
  escape(text: string): string;
  /** A whole web address, which an escape within it would break. */
  link(address: string): string;
  readonly bold: Tags;
  /** What goes round each line of a heading, or of speech. */
  readonly frames: Readonly<Record<SetAs, Tags>>;
  /** What means something only at the start of a line. */
  readonly opening: RegExp;
  readonly betweenEntries: string;
}

/** Every mention begins with one of these: @everyone, @here, <@id>, <#channel>, <!here>. */
const defused = (text: string): string => text.replace(/[@<]/g, `$&${BREAK}`);

const asItIs = (address: string): string => address;

const escapeMarkdown = (text: string): string => defused(text.replace(/[\\`*_~|[\]<>#&$]/g, '\\$&'));

/** What Markdown would read within an address. An underscore inside a word is not emphasis. */
const MARKUP = /[*~$]|&#?\w+;|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u;

/** Nothing is markup between angle brackets, but only an address with a scheme may stand there. */
function markdownLink(address: string): string {
  if (!MARKUP.test(address)) return address;
  return /^http/i.test(address) ? `<${address}>` : escapeMarkdown(address);
}

export const FORMATS: Readonly<Record<NarrationFormat, Format>> = {
  PLAIN: {
    escape: defused,
    link: asItIs,
    bold: ['', ''],
    frames: { HEADING: ['— ', ' —'], SPEECH: ['', ''] },
    opening: /^\//,
    betweenEntries: '\n',
  },
  MARKDOWN: {
    escape: escapeMarkdown,
    link: markdownLink,
    bold: ['**', '**'],
    frames: { HEADING: ['## ', ''], SPEECH: ['> ', ''] },
    opening: /^(?:[-/+=]|\d{1,9}[.)])/,
    betweenEntries: '\n\n',
  },
  // BBCode has no escape that all forums share.
  BBCODE: {
    escape: (text) => defused(text).replace(/\[\u2060?/g, `[${BREAK}`),
    link: asItIs,
    bold: ['[b]', '[/b]'],
    frames: { HEADING: ['[b][u]', '[/u][/b]'], SPEECH: ['[i]', '[/i]'] },
    opening: /^\//,
    betweenEntries: '\n',
  },
};
