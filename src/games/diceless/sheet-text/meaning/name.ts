import { excerpt } from '../fault.js';
import { type Part, type Statement, textOf, type Warn } from '../form.js';
import { isForeignLabel } from '../labels.js';
import { trimEnd } from '../markup/ornament.js';

const LEADING = /^(?:[^\p{L}\p{N}"“'‘(]|\s)+/u;
const TRAILING = /\ufe0f|\u200d|[\s\p{S}\p{Pd},;:#*_·•»›」』】》〕⟧]/u;
const QUOTED = /^["“„'‘([]([^"“”()[\]]+)["”“'’)\]]$/;
/** A dash or such between spaces, a comma that follows a whole name or precedes a small letter, or the remarks that end it. */
const REMARK =
  /\s(?:[-–—|~#•·←/]|--|\/\/|<--?|\p{So}\ufe0f?)\s|, (?=[\p{Ll}\d])|(?<=\S \S{1,40}), (?![JS]r\b|[IVX]+\b)|[;:] |\s(?:aka|a\.k\.a\.) |\s?(?=[([][^()[\]]{0,200}[)\]]\s?(?:$|[^\p{L}\s]))/u;

/** An em dash, the end of a sentence, a mention, an address, pronouns, or a level or an age. */
const AFTERTHOUGHT = /—|(?<=\S [\p{L}'’-]{4,40})\. |\s(?=<?@|https?:|(?:s?he|they)\/|(?:age|lvl?|level)\.? ?\d)/iu;

const PARTICLE = /^(?:the|of|de|del|della|di|da|du|la|le|van|von|der|den|al|el|bin|ibn|ap|af)$|^(?:d|l|al|el)['’-]/;
const MOST_WORDS = 3;

/** What other games' sheets set after a name, often with nothing between. */
const PEOPLE_OR_CALLING = new RegExp(
  '^(?:half-)?(?:human|elf|dwarf|halfling|gnome|orc|goblin|tiefling|dragonborn|male|female|' +
    'fighter|warrior|barbarian|paladin|ranger|rogue|thief|bard|monk|cleric|druid|wizard|mage|sorcere(?:r|ss)|warlock)$',
  'i',
);

export const isCapitalised = (name: string): boolean =>
  name.split(' ').every((word) => !/^\p{Ll}/u.test(word) || PARTICLE.test(word));

function isOnlyAName(name: string): boolean {
  const words = name.split(' ').filter((word) => !PARTICLE.test(word));
  if (words.length > MOST_WORDS || words.slice(1, -1).some(isForeignLabel)) return false;
  if (words.slice(1).some((word) => PEOPLE_OR_CALLING.test(word) && !name.includes(`the ${word}`))) return false;
  const isEvenlyCased = words.length < MOST_WORDS || isCapitalised(name) || !/\p{Lu}/u.test(name);
  return isEvenlyCased && !/[,:;=/()[\]@<>|]|\bor\b|\p{L}{4}[.!?] /u.test(name) && !/\d/.test(words[2] ?? '');
}

const trimmed = (text: string): string => trimEnd(text.replace(LEADING, ''), TRAILING);

/** A name, apart from the ornament round it and from what is said after it. */
export function nameIn(text: string): { readonly name: string; readonly remark: string } {
  const whole = trimmed(text.replace(/^\[([^[\]]+)\]/, '$1'));
  const [cut] = [REMARK, AFTERTHOUGHT]
    .map((end) => end.exec(whole.slice(1)))
    .filter((match) => match !== null)
    .sort((one, other) => one.index - other.index);
  const [before, remark] = cut
    ? [whole.slice(0, cut.index + 1), whole.slice(cut.index + 1 + cut[0].length)]
    : [whole, ''];
  // A full stop ends a sentence, unless it ends an initial or "Jr.".
  const name = trimmed(before)
    .replace(QUOTED, '$1')
    .replace(/(?<=\p{L}{4})\.$/u, '');
  return name === '' ? { name: text, remark: '' } : { name, remark };
}

export function readName(statement: Statement, warn: Warn): string {
  const text = textOf(statement);
  if (statement.parts[0]?.isVerbatim) return text;
  const { name, remark } = nameIn(text);
  if (remark !== '' || !isOnlyAName(name))
    warn(statement.line, `Took ${excerpt(name)} as the name. To have it exactly as you write it, put it in "quotes".`);
  return name;
}

export function remarksOnName(statement: Statement): Part[] {
  if (statement.field !== 'name' || statement.parts[0]?.isVerbatim) return [];
  const { remark } = nameIn(textOf(statement));
  return remark === '' ? [] : [{ line: statement.line, text: remark }];
}
