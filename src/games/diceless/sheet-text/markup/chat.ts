import { excerpt } from '../fault.js';
import { REQUIRED, type Warn } from '../form.js';
import { isForeignLabel, isHeading, labelIn, labelOpening } from '../labels.js';
import { isTagName, roughlyPlain } from './plain-text.js';

const TIME = '\\d{1,2}:\\d\\d(?::\\d\\d(?:\\.\\d{1,3})?)?(?:\\s?[ap]\\.?m\\.?|Z)?';
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';
const DAY = `\\d{1,4}[-./]\\d{1,2}(?:[-./]\\d{1,4})?|today|yesterday|(?:${MONTH} \\d{1,2}|\\d{1,2} ${MONTH})(?:,? \\d{4})?`;
const STAMP = `[[(]?(?:(?:${DAY}),?(?: at |[\\sT]))?(?:${TIME}|(?<=\\[)\\d\\d\\.\\d\\d(?=\\]))(?:,? (?:${DAY})(?=[\\])]))?[\\])]?`;
const NAME = '[^\\s:<>[\\]()|"=][^:<>[\\]()|"=\\t]{0,40}';
const SPEAKER = `(?:[<[](?<speaker>${NAME})[>\\]]:?|(?<named>${NAME})(?: ?\\([^():]{1,20}\\))?[:>](?:\\*\\*)?(?=\\s|$))`;

const prefix = (pattern: string): RegExp => new RegExp(`^[\\s*\\u200e\\ufeff]{0,6}${pattern}\\s?`, 'iu');
const TIME_FIRST = prefix(
  `(?<stamp>${STAMP}(?:\\*\\*)?\\s{0,4}(?:[-–—|] )?(?:\\[#?\\w{2,20}\\] (?=\\S{1,40}: .{1,40}:))?)${SPEAKER}?`,
);
const NAME_FIRST = prefix(`(?<named>${NAME}?)[\\s,—–-]{1,4}(?<stamp>${STAMP})(?::|\\s{0,4}$|(?<=[\\])]))`);
const NAME_ALONE = prefix(SPEAKER);
const QUOTED = /^ {0,3}(?:> ?){1,4}/;
const EDITED = /\s?[*_]?[([]edited(?: [^()[\]]{0,30})?[)\]][*_]?\s{0,8}$|\s?\u200e?<This message was edited>$/i;

/** With no time beside it, a name is a speaker's only if it stands before this many fields. */
const FEWEST_UNTIMED = 3;

interface Message {
  readonly line: string;
  readonly speaker: string;
  readonly isTimed: boolean;
  readonly said: string;
  /** The line without its time. */
  readonly untimed: string;
}

function messageOn(line: string): Message {
  const match = TIME_FIRST.exec(line) ?? NAME_FIRST.exec(line) ?? NAME_ALONE.exec(line);
  const { stamp = '', named = '', speaker = named } = match?.groups ?? {};
  const [, word = '', rest = ''] = stamp === '' ? [] : (/^(\S{1,40})\s(.*)$/.exec(line.replace(stamp, '')) ?? []);
  // Some logs put only a gap after the speaker.
  if (/[\p{L}\d]$/u.test(word) && labelOpening(rest)?.mark.includes(':') && !labelOpening(`${word} ${rest}`))
    return { line, speaker: word, isTimed: true, said: rest, untimed: `${word} ${rest}` };
  const isMarkup = named === '' && (speaker.length === 1 || isTagName(speaker));
  const isLabel = labelIn(speaker) !== undefined || isForeignLabel(speaker) || isHeading(speaker);
  const untimed = line.replace(stamp, '');
  if (isLabel || isMarkup)
    return { line, speaker: '', isTimed: stamp !== '' && TIME_FIRST.test(line), said: untimed, untimed };
  return { line, speaker: speaker.trim(), isTimed: stamp !== '', said: line.slice(match?.[0].length), untimed };
}

const fieldIn = ({ said }: Message): string | undefined => labelOpening(roughlyPlain(said.slice(0, 200)))?.field;

/** Takes off what a chat adds to a message: its time, its speaker, that it is quoted, and that it was edited. */
export function withoutChat(lines: readonly string[], warn: Warn): string[] {
  const messages = lines.map((line) => messageOn(line.replace(QUOTED, '').replace(EDITED, '')));
  const fields = messages.map(fieldIn);
  const end = fields.findLastIndex((field) => REQUIRED.some((required) => required === field));
  // Times that begin only below the sheet are a diary in its notes.
  const opener = messages.find(({ isTimed }, index) => isTimed && (index <= end || end < 0));
  const fieldsBy = new Map<string, number>();
  const speakers = new Set(opener?.speaker ? [opener.speaker] : []);
  let author: string | undefined;
  messages.forEach(({ speaker, isTimed, said }, index) => {
    const isHeader = isTimed && said.trim() === '' && fields[index + 1] !== undefined;
    if (speaker === '' || (fields[index] === undefined && !isHeader)) return;
    fieldsBy.set(speaker, (fieldsBy.get(speaker) ?? 0) + 1);
    if (isTimed ? !opener : (fieldsBy.get(speaker) ?? 0) < FEWEST_UNTIMED) return;
    author ??= speaker;
    if (speaker !== author && !speakers.has(speaker))
      warn(index + 1, `Read what ${excerpt(speaker)} says as part of the sheet that ${excerpt(author)} began.`);
    speakers.add(speaker);
  });
  // Slack puts the speaker above the time. Later times may stand alone, under what was said.
  const isLoneTime = (message?: Message): boolean => message?.isTimed === true && message.untimed.trim() === '';
  const above = opener && isLoneTime(opener) ? messages.indexOf(opener) - 1 : -1;
  const header = fields.slice(0, above + 1).some(Boolean) ? undefined : messages[above]?.line;
  return messages.map(({ line, speaker, isTimed, said, untimed }, index) => {
    if (line === header && isLoneTime(messages[index + 1])) return '';
    if (speakers.has(speaker)) return said;
    return opener && isTimed ? untimed : line;
  });
}
