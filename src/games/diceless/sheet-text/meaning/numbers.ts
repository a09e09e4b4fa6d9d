import { distinct } from '../../../../engine/index.js';
import { excerpt } from '../fault.js';
import { ATTRIBUTES, type Field, FORM, QUALIFIERS, refuseValue, type Statement, textOf, type Warn } from '../form.js';
import { withoutRemarks } from '../vocabulary.js';

type Role = keyof typeof QUALIFIERS;

/** A number in a value, and what the words beside it make of it. */
interface Figure {
  readonly value: number;
  readonly isSigned: boolean;
  readonly isAside: boolean;
  role?: Role;
}

const ROLES = (['FULL', 'BASE', 'LEFT', 'MODIFIER'] as const).map(
  (role) => [role, new RegExp(`^(?:${QUALIFIERS[role]})$`)] as const,
);
const roleOf = (word: string): Role | undefined =>
  word === 'of' ? 'FULL' : ROLES.find(([, words]) => words.test(word))?.[0];

const TOKEN = /[+-]?\d+(?:[.,]\d+)?|\p{L}+|[?%+\p{No}]|(?<=\d)[-*×](?=\d)/gu;
const WHOLE = /^[+-]?\d{1,15}(?:[.,]0{1,2})?$/;
const FILLER = /^(?:points?|pts?|hp|san|sanity|health|is|at|when|right|out|x)$/;
const SUM = /\d[+-]\d|\d\s[+-]\s\d/;
const FRACTION = /(?<![\d.,])(-?\d{1,15}) ?(?:hp )?(?:\/|of|out of) ?(\d{1,15})(?![.,]?\d)/;
const COMMENT = /(?<=[\d)].{0,12})\s(?:[-–—]|--|\/\/|#|<--?|←)\s?(?=\p{L})/u;
const CAN_BE_SPENT: readonly Field[] = ['maxHp', 'sanity', 'magicalPotential', 'guard', 'skillPoints'];
const MOST_FIGURES = 40;
const ONE_NUMBER = 'Write one whole number.';

const tokensOf = (clause: string): string[] => (clause.match(TOKEN) ?? []).filter((token) => !FILLER.test(token));
const isUnderstood = (tokens: readonly string[]): boolean =>
  tokens.every((token) => WHOLE.test(token) || roleOf(token));

interface Clause {
  readonly tokens: readonly string[];
  readonly isAside: boolean;
}

function clausesOf(text: string): Clause[] {
  const [value = '', ...comments] = text.split(COMMENT);
  const split = (part: string, isAside: boolean): Clause[] =>
    part.split(/[;/|]|,(?!\d)/).map((clause) => ({ tokens: tokensOf(clause), isAside }));
  let depth = 0;
  const clauses = value.split(/([()[\]])/).flatMap((piece) => {
    if (piece === '(' || piece === '[') depth++;
    else if (piece === ')' || piece === ']') depth = Math.max(0, depth - 1);
    else return split(piece, depth > 0);
    return [];
  });
  return [...clauses, ...comments.flatMap((comment) => split(comment, true))].filter(({ tokens }) => tokens.length > 0);
}

/** As many qualifiers as numbers go in order. Otherwise each goes with the number after it, or before it if it ends a clause. */
function figuresIn(clauses: readonly Clause[]): Figure[] {
  const figures: Figure[] = [];
  const roles: Role[] = [];
  let waiting: Role | undefined;
  for (const { tokens, isAside } of clauses) {
    const trails = roleOf(tokens.at(-1) ?? '') !== undefined;
    for (const token of tokens) {
      const [role, last] = [roleOf(token), figures.at(-1)];
      if (role === undefined) {
        figures.push({ value: parseInt(token) || 0, isSigned: /^[+-]/.test(token), isAside, role: waiting });
        waiting = undefined;
      } else if (trails && last) last.role ??= role;
      else waiting = role;
      if (role) roles.push(role);
    }
  }
  return roles.length === figures.length
    ? figures.map((figure, index) => ({ ...figure, role: roles[index] }))
    : figures;
}

/** A base is the full value, unless a total or a greater number has been built on it. */
function withBaseSettled(figures: readonly Figure[]): Figure[] {
  const highest = figures.reduce((most, { role, value }) => (role ? most : Math.max(most, value)), 0);
  const hasTotal = figures.some(({ role }) => role === 'FULL');
  return figures.map((figure) =>
    figure.role === 'BASE' && !hasTotal && figure.value >= highest ? { ...figure, role: 'FULL' } : figure,
  );
}

const valuesOf = (figures: readonly Figure[]): number[] => distinct(figures.map(({ value }) => value));

/** As the games that have modifiers work them out. A sign is easily lost, so it doesn't count. */
const isModifierOf = (score: number, modifier: number): boolean =>
  score > 4 && Math.abs(Math.floor((score - 10) / 2)) === Math.abs(modifier);

function scoreAmong(statement: Statement, figures: readonly Figure[], warn: Warn): number {
  const isModifier = ({ role, isSigned }: Figure): boolean => role === 'MODIFIER' || (isSigned && role === undefined);
  const [only] = figures;
  if (only && figures.length === 1 && only.role !== 'MODIFIER' && !textOf(statement).includes('+')) {
    if (only.value < 0)
      warn(statement.line, `Took ${only.value} for ${FORM[statement.field].label}, though it looks like a modifier.`);
    return only.value;
  }
  const unsigned = figures.filter((figure) => !isModifier(figure));
  if (unsigned.length === 0) refuseValue(statement, 'That is a modifier. Write the score.');
  const ranks = [['FULL'] as const, [undefined], ['LEFT'] as const].map(([role]) =>
    valuesOf(unsigned.filter((figure) => figure.role === role)),
  );
  const [score = 0, rival, ...more] = (ranks.find((values) => values.length > 0) ?? []).sort(
    (one, other) => other - one,
  );
  const isOutOfTwenty = /\/ ?20/.test(textOf(statement));
  if (rival !== undefined && (more.length > 0 || isOutOfTwenty || !isModifierOf(score, rival)))
    refuseValue(statement, `${ONE_NUMBER} It is not clear which of these is the score.`);
  if (
    figures.some(({ value, isSigned }) => value !== score && !((isSigned || value === 0) && isModifierOf(score, value)))
  )
    warn(statement.line, `Took ${score} for ${FORM[statement.field].label} from ${excerpt(textOf(statement))}.`);
  return score;
}

function fullValueAmong(statement: Statement, figures: readonly Figure[]): number {
  const counts = figures.filter(
    ({ role, isSigned, isAside }) => role !== 'MODIFIER' && !(isSigned && isAside && !role),
  );
  const plain = counts.filter(({ role }) => role === undefined);
  const [full, rival] = valuesOf(counts.filter(({ role }) => role === 'FULL'));
  if (rival !== undefined) refuseValue(statement, `${ONE_NUMBER} It is not clear which of these is the full value.`);
  if (full !== undefined && plain.some(({ value }) => value > full))
    refuseValue(statement, `${ONE_NUMBER} What is left can't be more than the full value.`);
  if (full !== undefined) return full;
  if (plain.length === 0) refuseValue(statement, 'That is only what is left. Write the full value.');
  // Of "1 (3)" and "3 (1)" alike, what is left can only be the smaller.
  if (valuesOf(plain).length > 2 || valuesOf(plain.filter(({ isAside }) => !isAside)).length > 1)
    refuseValue(statement, `${ONE_NUMBER} It is not clear which of these is the full value.`);
  return Math.max(...valuesOf(plain));
}

/** The number that a sheet holds: an attribute's score, or the full value of what can be spent. */
export function readNumber(statement: Statement, warn: Warn): number {
  const { field, line } = statement;
  const written = textOf(statement);
  const canBeSpent = CAN_BE_SPENT.includes(field);
  const signed = written
    .toLowerCase()
    .replace(/[−–](?=\d)/g, '-')
    .replace(/[∕⁄]/g, '/')
    .replace(/\b(?:down from|of max)\b/g, 'of');
  const [fraction, left, full] = (canBeSpent ? FRACTION.exec(withoutRemarks(signed).main) : null) ?? [];
  const isFraction = fraction !== undefined && Number(left) <= Number(full);
  const clauses = clausesOf(isFraction ? signed.replace(fraction, `; max ${full ?? ''};`) : signed);
  const unread = clauses.filter(({ tokens }) => !isUnderstood(tokens));
  const hidesFullValue = ({ tokens }: Clause): boolean =>
    tokens.some((token) => /^(?:max|perm)/.test(token)) && tokens.some((token) => WHOLE.test(token));
  if (unread.some((clause) => !clause.isAside || hidesFullValue(clause)) || SUM.test(withoutRemarks(signed).main))
    refuseValue(statement, ONE_NUMBER);

  const read = clauses.filter(({ tokens }) => isUnderstood(tokens));
  const figures = withBaseSettled(figuresIn(read));
  if (figures.length === 0 || figures.length > MOST_FIGURES) refuseValue(statement, ONE_NUMBER);

  const isAttribute = ATTRIBUTES.some((attribute) => attribute === field);
  if (!isAttribute && !canBeSpent && valuesOf(figures).length > 1) refuseValue(statement, ONE_NUMBER);
  const value = isAttribute ? scoreAmong(statement, figures, warn) : fullValueAmong(statement, figures);
  const { label } = FORM[field];
  if (read.length < clauses.length)
    warn(line, `Took ${value} for ${label} from ${excerpt(written)}, and left out the rest.`);
  else if (!isAttribute && (valuesOf(figures).length > 1 || (isFraction && left !== full)))
    warn(line, `Took ${value} for ${label}. A sheet holds the full value, and not what is left of it.`);
  return value;
}

/** "HP: 1" and "Max HP: 3" say one thing between them, so they are read as one value. */
export function withQualifiersJoined(statements: readonly Statement[]): readonly Statement[] {
  const [first] = statements;
  if (!first || statements.every(({ qualifier }) => !qualifier)) return statements;
  const text = statements.map((statement) => `${statement.qualifier ?? ''} ${textOf(statement)}`.trim()).join('; ');
  return [{ field: first.field, line: first.line, parts: [{ line: first.line, text }] }];
}
