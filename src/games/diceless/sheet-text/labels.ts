import { ALL_QUALIFIERS, type Field, FIELD_BY_ALIAS, FORM, GEAR } from './form.js';
import { MARKS, unadorned } from './markup/ornament.js';

/** The name of a field, where it stands in a text. */
export interface Label {
  readonly field: Field;
  /** Which of a field's numbers it gives, as in "Max HP". */
  readonly qualifier: string;
  /** What it has in parentheses. */
  readonly aside: string;
  /** It gives only some of a list, as "Spell 2" does. */
  readonly isOneOfMany: boolean;
  /** What parts it from its value. */
  readonly mark: string;
  readonly start: number;
  readonly end: number;
}

const SHORTEST_LABEL = 2;
const JOINER = /[\s._-]/g;
const keyOf = (alias: string): string => alias.toLowerCase().replace(JOINER, '').replace('’', "'");
const FIELD_BY_KEY = new Map([...FIELD_BY_ALIAS].map(([alias, field]) => [keyOf(alias), field]));

/** Any alias of such fields, also as "S.T.R" or "combat_rating". */
const aliasesOf = (isWanted: (field: Field) => boolean): string =>
  [...FIELD_BY_KEY]
    .flatMap(([key, field]) => (isWanted(field) ? key : []))
    .sort((one, other) => other.length - one.length)
    .map((key) => Array.from(key).join('[ ._-]?').replaceAll("'", "['’]"))
    .join('|');

const SYMBOL = '(?![+−<$€£¥])[\\p{S}\\p{Pd}\\p{Pe}\\p{M}\\u200d»›·•…_*]';
const COLON = `(?:\\s|["”]|${SYMBOL}){0,12}?[:=]{1,40}(?:>|-(?=\\s\\S))?`;

/** An arrow, a dash, a row of dots or the like. It stops short of a modifier's sign. */

const LEADER =
  `\\s?(?![-–]\\d ?[([/] ?\\d)(?:(?: ?\\.){2}|//|(?<=\\s)[-–]|(?![-–]\\p{L})${SYMBOL})` +
  `(?:\\s?(?![-–]\\d|[-–—]$)(?:\\.|${SYMBOL})){0,80}`;
const ASIDE = '\\s?[([](?![ x✓✔]?[)\\]])(?<aside>[^()[\\]]{0,40})[)\\]]';
const ENDING = `(?!\\p{L})(?:\\.(?!\\.))?(?:${ASIDE})?(?<mark>\\t(?=[-–]\\d)|${COLON}|${LEADER}|\\t)?\\s?`;

const NUMBERS = aliasesOf((field) => FORM[field].holds === 'NUMBER');
const LISTS = aliasesOf((field) => FORM[field].holds === 'LIST');
const PATTERNS = [
  `(?<qualifier>${ALL_QUALIFIERS})[ ._-]{0,2}(?<alias>${NUMBERS})`,
  `(?<alias>${NUMBERS})[ _-](?<qualifier>${ALL_QUALIFIERS})`,
  `(?<alias>${LISTS})[ _]?(?<ordinal>#?\\d)(?=\\s?[:=]|\\t|$)`,
  `(?<alias>${aliasesOf(() => true)})`,
].map((pattern) => new RegExp(pattern + ENDING, 'iuy'));

const QUALIFIERS_ALONE = new RegExp(`^(?:(?:${ALL_QUALIFIERS})[ ./]{0,3}){1,2}$`, 'i');
export const isQualifier = (text: string): boolean => QUALIFIERS_ALONE.test(text);

const QUALIFIER_FIRST = new RegExp(`^(?:${ALL_QUALIFIERS})(?= (?!incl|added)\\D*$)`, 'i');
const qualifierIn = (aside: string): string => (isQualifier(aside) ? aside : (QUALIFIER_FIRST.exec(aside)?.[0] ?? ''));

const LAST_TICK = new RegExp(`(?:${Object.values(MARKS).join('|')})\\ufe0f?\\s?$`, 'iu');

/** How much of what was taken for a separator is the tick of the first choice. */
function tickLength(field: Field, text: string, end: number): number {
  const canBeTicked = ['LIST', 'RATING'].includes(FORM[field].holds) || GEAR.includes(field);
  return canBeTicked && end < text.length
    ? (LAST_TICK.exec(text.slice(Math.max(0, end - 4), end))?.[0].length ?? 0)
    : 0;
}

export function labelAt(text: string, start: number): Label | undefined {
  for (const pattern of PATTERNS) {
    pattern.lastIndex = start;
    const groups = pattern.exec(text)?.groups;
    if (!groups) continue;
    const { alias = '', aside = '', qualifier, ordinal, mark = '' } = groups;
    const field = FIELD_BY_KEY.get(keyOf(alias));
    if (!field) continue;
    return {
      field,
      qualifier: qualifier ?? (FORM[field].holds === 'NUMBER' ? qualifierIn(aside) : ''),
      aside,
      isOneOfMany: ordinal !== undefined || /(?:skill|spell)$/i.test(alias) || (field === 'skills' && aside !== ''),
      mark: mark.trim() || mark,
      start,
      end: pattern.lastIndex - tickLength(field, text, pattern.lastIndex),
    };
  }
  return undefined;
}

const ORNAMENT = /^(?:\[x\]|\(x\)|ℹ|[^\p{L}\p{Nd}]){0,40}/iu;

/** The label that a text begins with, after any ornament. One within a remark in parentheses is none. */
export function labelOpening(text: string): Label | undefined {
  if (text.length < SHORTEST_LABEL) return undefined;
  const [ornament = ''] = ORNAMENT.exec(text) ?? [];
  const label = labelAt(text, ornament.length);
  return /\([^)]*$/.test(ornament) && !label?.mark.includes(')') ? undefined : label;
}

/** The label that is all of a text. */
export function labelIn(text: string): Label | undefined {
  const label = labelOpening(text);
  if (!label || /[\p{L}\p{N}?]|^[-–—]$/u.test(text.slice(label.end))) return undefined;
  return /^\d+$/.test(label.aside) ? undefined : label;
}

/** Whether a mark is one that only a label has after it. A symbol may be part of a sentence. */
export const isSure = (mark: string): boolean => /[:=→⇒➜➔➤»]|^[|.\t\-–—]/.test(mark);

/** What looks like a label, though the form has no such field. */
export const strangeLabelOn = (text: string): string | undefined =>
  /^[^\p{L}\p{N}(]{0,8}(\p{L}[\p{L} ,'’&/]{0,40})(?:\([^()]{0,40}\))?\s?[:=→]/u.exec(text)?.[1]?.trim();

/** The fields of other games' sheets, which are known for labels even with little to set them off. */
export const FOREIGN_LABELS =
  'race|species|ancestry|class|level|lvl|background|alignment|gender|sex|pronouns|height|weight|eyes|hair|' +
  '(?:eye|hair) colou?r|occupation|profession|job|faction|origin|homeland|deity|religion|languages?|alias|nickname|' +
  'campaign|gm|dm|xp|exp|experience|ac|armou?r class|speed|luck|wounds|appearance|timestamp';
const FOREIGN = new RegExp(`^(?:${FOREIGN_LABELS})$`, 'i');
export const isForeignLabel = (text: string): boolean => FOREIGN.test(unadorned(text));

const HEADING_WORD =
  'my|the|and|core|base|basic|basics|main|primary|secondary|derived|other|general|personal|character|sheet|stat|stats|' +
  'statistics|block|attributes?|abilit(?:y|ies)|scores?|characteristics|combat|magic|vitals|info|information|details|' +
  'overview|profile|identity|numbers|ratings|resources|status|physical|mental|social';
const HEADING = new RegExp(`^(?:(?:${HEADING_WORD})(?:[ &/]{1,3}|$)){1,4}$`, 'i');

/** Whether it only says what part of a sheet comes next. */
export const isHeading = (text: string): boolean => HEADING.test(unadorned(text));
