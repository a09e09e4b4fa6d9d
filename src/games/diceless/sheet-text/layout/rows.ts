import type { Part, Warn } from '../form.js';
import { labelOpening } from '../labels.js';
import { withoutChat } from '../markup/chat.js';
import { BREAK, END_OF_ROW, plainText } from '../markup/plain-text.js';
import { savedRowsOf, type SavedRow, separatorOf } from './spreadsheet.js';

/** Text with no markup, and where it came from. */
export interface Written {
  /** Counted from 1, as the player's editor does. */
  readonly number: number;
  readonly text: string;
  /** It was set as a heading, or in bold. */
  readonly isTitle?: boolean;
  /** The JSON string that ends the line, as it was typed. It is no part of `text`. */
  readonly literal?: string;
}

export interface Row extends Written {
  readonly cells: readonly string[];
  /** It is surely a row of a table, so that an empty cell counts too. */
  readonly isRuled: boolean;
}

type LeaveOut = (part: Part) => void;

const LONGEST_LABEL = 80;
const TITLE = /^\s{0,4}(?:#|\*\*|__|[[<](?:b|strong|h[1-6]|size|center)\b|[\p{S}\p{Pd}]{2})/iu;
const RULE = /^(?=[^]{3})[-=_~*|:+—–\u2500-\u259f\s]+$/;

function literalOn(line: string): string | undefined {
  const colon = /:\s{0,8}"/.exec(line.slice(0, LONGEST_LABEL));
  const literal = colon && line.slice(colon.index + 1).trim();
  if (!literal?.endsWith('"')) return undefined;
  try {
    JSON.parse(literal);
    return literal;
  } catch {
    return undefined;
  }
}

function withoutLiteral(line: string): string {
  const literal = literalOn(line);
  return literal === undefined ? line : line.trimEnd().slice(0, -literal.length);
}

/** A spreadsheet of one column saves a line that has a comma in quotes. */
function unquoted(line: string): string {
  const [, inner] = /^"((?:[^"]|"")+)"$/.exec(line) ?? [];
  return inner !== undefined && labelOpening(inner)?.mark.includes(':') ? inner.replaceAll('""', '"') : line;
}

function rowOf({ number, text, isTitle, literal }: Written): Row {
  const isRuled = /^\s*\|/.test(text) && literal === undefined;
  const walled = text.trim().replace(/^\||\|$/g, '');
  const cells = text.includes('|')
    ? walled.split('|')
    : text.includes('\t')
      ? text.split('\t')
      : text.trim().split(/\s{2,}/);
  return { number, text, isTitle, literal, cells: cells.map((cell) => cell.trim()), isRuled };
}

function typedRows(lines: readonly string[], firstLine: number, leaveOut: LeaveOut): Row[] {
  const plain = plainText(lines.map((line) => withoutLiteral(unquoted(line))).join('\n'), firstLine, leaveOut).split(
    '\n',
  );
  return lines.flatMap((line, index) => {
    const texts = (plain[index] ?? '')
      .split(END_OF_ROW)
      .flatMap((row) => (/^\s*\|/.test(row) ? row : row.split(BREAK)))
      .filter((text) => (text.trim() !== '' || line.trim() === '') && !RULE.test(text));
    const isTitle = TITLE.test(line) || /^[-=]{3}/.test(lines[index + 1] ?? '');
    const literal = literalOn(line);
    return texts.map((text, at) =>
      rowOf({ number: firstLine + index, text, isTitle, literal: at === texts.length - 1 ? literal : undefined }),
    );
  });
}

function savedRow({ number, cells: saved, separator }: SavedRow, leaveOut: LeaveOut): Row[] {
  const [first = '', ...others] = saved;
  const isTyped = others.length === 0 || (/: \S/.test(first) && others.every((cell) => cell.startsWith(' ')));
  if (isTyped) return typedRows(saved.join(separator).split('\n'), number, leaveOut);
  const cells = saved.map((cell) =>
    cell === ''
      ? ''
      : plainText(cell.replace(/^'(?=[-+=\d])|^="(.*)"$/, '$1'), number, leaveOut).replaceAll('\n', BREAK),
  );
  const text = cells.filter((cell) => cell.trim() !== '').join(separator);
  return RULE.test(text) ? [] : [{ number, text, cells: cells.map((cell) => cell.trim()), isRuled: true }];
}

/** The rows of a text, with the chat, the markup and whatever is crossed out taken off. */
export function rowsOf(text: string, warn: Warn, leaveOut: LeaveOut): Row[] {
  const lines = withoutChat(text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/), warn);
  const separator = separatorOf(lines.map(withoutLiteral));
  const saved = separator === undefined ? undefined : savedRowsOf(lines, separator);
  return saved ? saved.flatMap((row) => savedRow(row, leaveOut)) : typedRows(lines, 1, leaveOut);
}
