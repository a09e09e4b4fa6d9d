import { isListed } from '../vocabulary.js';

const CODE = /<a?:(\w{1,40}):\d{1,24}>|(?<![\p{L}\p{N}:]):([a-z][a-z\d_+-]{0,40}|[+-]1):(?![\p{L}\p{N}])/gu;
const LONGEST_NAME = 30;

const MARKS_BY_NAME: readonly (readonly [RegExp, string])[] = [
  [/^(?:x|no|nope|-1|thumbsdown|no_entry\w*)$|_x$|cross_?mark/i, '❌'],
  [/check|^(?:yes|tick)$/i, '✅'],
  [/^(?:white|black)_\w*square/, '⬜'],
  [/green_(?:circle|square)/, '🟢'],
  [/red_(?:circle|square)/, '🔴'],
];

function isBesideName(text: string, start: number, end: number): boolean {
  const [before = ''] = /[\p{L} ]*$/u.exec(text.slice(Math.max(0, start - LONGEST_NAME), start)) ?? [];
  const [after = ''] = /^[\p{L} ]*/u.exec(text.slice(end, end + LONGEST_NAME)) ?? [];
  return isListed(before) || isListed(after);
}

/** A chat's ":x:" becomes its mark. An unknown one is ornament, but beside a skill or a spell it may say no, and is a remark. */
export const withoutEmojiCodes = (text: string): string =>
  text.replace(CODE, (code: string, custom: string | undefined, plain: string | undefined, at: number) => {
    const name = custom ?? plain ?? '';
    const mark = MARKS_BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
    return mark ?? (isBesideName(text, at, at + code.length) ? `(emoji ${name})` : '');
  });
