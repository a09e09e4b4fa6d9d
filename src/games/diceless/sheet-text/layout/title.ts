import { excerpt, SheetFault } from '../fault.js';
import { REQUIRED, type Warn } from '../form.js';
import { isForeignLabel, isHeading, labelIn } from '../labels.js';
import { isCapitalised, nameIn } from '../meaning/name.js';
import type { Sorted, Stray } from './statements.js';

const SHEET = '(?:char(?:acter)? )?sheet';
const INTRODUCTION = new RegExp(
  `^\\P{L}{0,40}(?:${SHEET}(?: for| of| ?[-–—:|])|(?:character |my )?name(?: is)?|(?:pc|char|hero(?:ine)?|name ?[/&] ?\\w{1,12}) ?[-–—:=]) `,
  'iu',
);
const AFTERWORD = new RegExp(`(?:['’]s | ?[-–—:|,(] ?)${SHEET}\\P{L}{0,40}$`, 'iu');
const CHATTER =
  /^(?:hi|hello|hey|ok|okay|thanks|here|updated?|draft|wip|new|untitled|version|backstory|history)\b|sheet|[!?:=\d]/i;
const LONGEST_NAME_IN_WORDS = 6;
const LONGEST_TITLE = 200;

interface Candidate {
  readonly stray: Stray;
  readonly text: string;
  /** The more it looks like a name in a title, the higher. */
  readonly likeness: number;
}

function candidateFor(stray: Stray): Candidate[] {
  if (stray.text.length > LONGEST_TITLE) return [];
  const text = stray.text.replace(INTRODUCTION, '').replace(AFTERWORD, '').replace(/:$/, '');
  const { name } = nameIn(text);
  const words = name.split(' ');
  if (!/\p{L}/u.test(name) || words.length > LONGEST_NAME_IN_WORDS) return [];
  if (CHATTER.test(name) || isHeading(name) || labelIn(name) || isForeignLabel(name)) return [];
  // One word before a colon may well be the label of a field that the form does not have.
  if (!stray.isTitle && /^[^\s:]+: /.test(text)) return [{ stray, text, likeness: 0 }];
  const likeness = (isCapitalised(name) ? 2 : 0) + (stray.isTitle || text !== stray.text ? 1 : 0);
  return likeness > 0 || words.length < 3 ? [{ stray, text, likeness }] : [];
}

/** A sheet with no label for its name takes the title above its numbers, if just one line looks like that. */
export function withTitleAsName(sorted: Sorted, warn: Warn): Sorted {
  const { statements, strays } = sorted;
  const top = statements.find(({ field }) => REQUIRED.includes(field))?.line;
  if (top === undefined || statements.some(({ field }) => field === 'name')) return sorted;
  const candidates = strays.filter(({ line }) => line <= top).flatMap(candidateFor);
  const [title, rival] = candidates.toSorted((one, other) => other.likeness - one.likeness);
  if (!title) return sorted;
  const { line } = title.stray;
  if (title.likeness === 0)
    throw new SheetFault(line, `The name may be ${excerpt(title.text)}. Write "Name:" before it.`);
  if (rival?.likeness === title.likeness)
    throw new SheetFault(
      line,
      `The name may be ${excerpt(title.text)}, or ${excerpt(rival.text)} on line ${rival.stray.line}. Write "Name:" before it.`,
    );
  warn(line, `Took the title ${excerpt(nameIn(title.text).name)} as the name.`);
  return {
    ...sorted,
    statements: [{ field: 'name', line, parts: [{ line, text: title.text }] }, ...statements],
    strays: strays.filter((stray) => stray !== title.stray),
  };
}
