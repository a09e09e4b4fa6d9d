import { DENIAL, saidOf, YES } from '../answers.js';
import { excerpt, SheetFault } from '../fault.js';
import { FORM, GEAR, type Part, type Statement } from '../form.js';
import { MARKS } from '../markup/ornament.js';
import { VOCABULARY_OF } from './lists.js';

type Mark = keyof typeof MARKS;

const isMark = (name: string): name is Mark => name in MARKS;
const PATTERNS = Object.keys(MARKS)
  .filter(isMark)
  .map((mark) => [mark, new RegExp(`^(?:${MARKS[mark]})`, 'iu')] as const);
const ANY_MARK = new RegExp(`((?:${Object.values(MARKS).join('|')})\\ufe0f?)`, 'iu');

const markOpening = (text: string): Mark | undefined => PATTERNS.find(([, pattern]) => pattern.test(text))?.[0];

export function boxOpening(text: string): 'TICKED' | 'EMPTY' | undefined {
  const mark = markOpening(text);
  if (mark === 'CHECK' || mark === 'BOXED_CROSS') return 'TICKED';
  return mark === 'EMPTY' || mark === 'CROSS' ? 'EMPTY' : undefined;
}

/** As in "★★☆", which counts and chooses nothing. */
const PIPS = new RegExp(`${ANY_MARK.source}{2,}`, 'giu');

const SAID_YES = saidOf(YES);
const SAID_NO = saidOf(DENIAL);

/** A cross is a tick beside empty boxes, and a denial beside ticks. A ring is only a bullet until something is filled. */
function meansYes(mark: Mark, used: ReadonlySet<Mark>): boolean {
  if (mark === 'BOXED_CROSS') return !used.has('CHECK');
  if (mark === 'CROSS') return used.has('EMPTY') && !used.has('CHECK') && !used.has('BOXED_CROSS');
  if (mark === 'RING') return used.size === 1;
  return mark !== 'EMPTY';
}

interface Choice {
  readonly mark?: Mark;
  readonly text: string;
}

/** A mark belongs to the words after it, unless they all stand after their words. */
function choicesIn(text: string): Choice[] {
  const pieces = text.split(ANY_MARK).map((piece) => piece.trim());
  const shift = pieces[0] !== '' && pieces.at(-1) === '' ? 1 : -1;
  return pieces.flatMap((piece, index) =>
    index % 2 === 0 && piece !== '' ? { mark: markOpening(pieces[index + shift] ?? ''), text: piece } : [],
  );
}

function choicesOn({ text, isOwnLine }: Part): Choice[] {
  const isOneChoice =
    text.split(ANY_MARK).length === 1 || (isOwnLine && markOpening(text) && text.split(ANY_MARK).length === 3);
  return isOneChoice ? choicesIn(text) : text.split(/[,;|/](?![^()]{0,200}\))/).flatMap(choicesIn);
}

/** A statement without its boxes, and without the choices that are not ticked. */
export function ticked(statement: Statement, leaveOut: (part: Part) => void): Statement {
  const { field } = statement;
  const vocabulary = VOCABULARY_OF[field];
  if ((!vocabulary && FORM[field].holds !== 'RATING' && !GEAR.includes(field)) || statement.parts[0]?.isVerbatim)
    return statement;
  const parts = statement.parts.map((part) =>
    vocabulary
      ? { ...part, text: part.text.replace(SAID_YES, ' ☑').replace(SAID_NO, ' ☐') }
      : { ...part, text: part.text.replace(PIPS, '') },
  );
  const marks = parts.flatMap(({ text }) => text.split(ANY_MARK).flatMap((piece) => markOpening(piece) ?? []));
  const used = new Set(marks);
  const [only] = marks;
  if (!only) return statement;
  if (field === 'shield' && marks.length === 1 && parts.every((part) => choicesOn(part).length === 0))
    return { ...statement, parts: [{ line: statement.line, text: meansYes(only, used) ? 'yes' : 'no' }] };
  const isTickedOnly = used.size === 1 && (only === 'CHECK' || only === 'BOXED_CROSS');

  const isChosen = ({ mark, text }: Choice, { line }: Part, isAlone: boolean): boolean => {
    if (mark) return meansYes(mark, used);
    if (!isTickedOnly || !vocabulary?.find(text)) return true;
    if (isAlone) return false;
    throw new SheetFault(line, `${excerpt(text)} has no tick, and others beside it have. Tick it, or take it out.`);
  };
  const kept = parts.flatMap((part) => {
    const choices = choicesOn(part);
    const chosen = new Set(choices.filter((choice) => isChosen(choice, part, choices.length === 1)));
    for (const { text } of choices.filter((choice) => !chosen.has(choice))) leaveOut({ line: part.line, text });
    return chosen.size === 0 ? [] : { ...part, text: [...chosen].map(({ text }) => text).join(', ') };
  });
  return { ...statement, parts: kept.length === 0 && vocabulary ? [{ line: statement.line, text: 'none' }] : kept };
}
