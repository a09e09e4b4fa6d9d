export const NARRATION_FORMATS = ['PLAIN', 'MARKDOWN', 'BBCODE'] as const;
export type NarrationFormat = (typeof NARRATION_FORMATS)[number];

/** A zero-width space. It keeps a chat or a forum from matching what it stands in, and doesn't show. */
export const BREAK = '\u200b';

export interface Format {
  /** It goes character by character, so that a line can be cut between any two. */
  escape(text: string): string;
  readonly bold: readonly [open: string, close: string];
  /** What means something only at the start of a line. */
  readonly opening: RegExp;
  readonly betweenEntries: string;
}

/** Every mention begins with one of these: @everyone, @here, <@id>, <#channel>, <!here>. */
const defused = (text: string): string => text.replace(/[@<]/g, `$&${BREAK}`);

export const FORMATS: Readonly<Record<NarrationFormat, Format>> = {
  PLAIN: { escape: defused, bold: ['', ''], opening: /^\//, betweenEntries: '\n' },
  MARKDOWN: {
    escape: (text) => defused(text.replace(/[\\`*_~|[\]<>#&$]/g, '\\$&')),
    bold: ['**', '**'],
    opening: /^(?:[-/+=]|\d{1,9}[.)])/,
    betweenEntries: '\n\n',
  },
  // BBCode has no escape that all forums share.
  BBCODE: {
    escape: (text) => defused(text).replaceAll('[', `[${BREAK}`),
    bold: ['[b]', '[/b]'],
    opening: /^\//,
    betweenEntries: '\n',
  },
};
