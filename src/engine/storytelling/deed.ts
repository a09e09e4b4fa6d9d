import { joined } from '../wording.js';
import { type NameOf, namesOf } from './names.js';

/** What someone does, in a form that can share a sentence with other doers or other deeds. */
export interface Deed {
  readonly who: readonly string[];
  /** It begins with its verb in the bare form, as in "lose 2 HP" or "be defeated". */
  readonly phrase: string;
  /** It holds an amount, which several doers don't share. */
  readonly isEach?: boolean;
}

/** A deed, or a finished sentence. */
export type Line = Deed | string;

export const deed = (character: string, phrase: string): Deed => ({ who: [character], phrase });

export const amountDeed = (character: string, phrase: string): Deed => ({ who: [character], phrase, isEach: true });

const MOST_DEEDS = 3;

function agreeing(verb: string, isPlural: boolean): string {
  if (verb === 'be') return isPlural ? 'are' : 'is';
  if (isPlural || verb === 'will' || verb === "can't") return verb;
  if (verb === 'have') return 'has';
  return /(s|sh|ch|x|o)$/.test(verb) ? `${verb}es` : `${verb.replace(/(?<![aeiou])y$/, 'ie')}s`;
}

const verbOf = ({ phrase }: Deed): string => /^[^ ,]*/.exec(phrase)?.[0] ?? '';

/** Two such can share their verb, as in "regains 2 HP and 1 Sanity". */
const isBareAmount = ({ phrase }: Deed): boolean => /^\S+ \d+( \S+){1,2}$/.test(phrase);

interface Sentence {
  readonly who: Set<string>;
  readonly deeds: Deed[];
}

type Part = Sentence | string;

const isSameList = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

const phrasesOf = ({ deeds }: Sentence): string[] => deeds.map(({ phrase }) => phrase);

/** Lets each sentence take in those that follow it, for as long as it can. */
function absorbing(parts: readonly Part[], takesIn: (first: Sentence, next: Sentence) => boolean): Part[] {
  const kept: Part[] = [];
  for (const part of parts) {
    const last = kept.at(-1);
    if (typeof last !== 'object' || typeof part !== 'object' || !takesIn(last, part)) kept.push(part);
  }
  return kept;
}

function takeInDoers(first: Sentence, next: Sentence): boolean {
  if (!isSameList(phrasesOf(first), phrasesOf(next)) || [...next.who].some((one) => first.who.has(one))) return false;
  for (const one of next.who) first.who.add(one);
  return true;
}

function takeInDeeds(first: Sentence, next: Sentence): boolean {
  const isSameDoer = first.who.size === next.who.size && isSameList([...first.who], [...next.who]);
  if (!isSameDoer || first.deeds.length >= MOST_DEEDS) return false;
  first.deeds.push(...next.deeds);
  return true;
}

function written({ who, deeds }: Sentence, nameOf: NameOf): string {
  const isPlural = who.size > 1;
  const clauses: string[] = [];
  deeds.forEach((one, index) => {
    const verb = verbOf(one);
    const rest = one.phrase.slice(verb.length);
    const before = deeds[index - 1];
    const sharesVerb = before && verbOf(before) === verb && isBareAmount(before) && isBareAmount(one);
    if (sharesVerb) clauses.push(`${clauses.pop() ?? ''} and${rest}`);
    else clauses.push(`${isPlural && one.isEach ? 'each ' : ''}${agreeing(verb, isPlural)}${rest}`);
  });
  const needsComma = clauses.length > 1 && clauses.some((clause) => /,| and /.test(clause));
  const predicate = needsComma ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1) ?? ''}` : joined(clauses);
  return `${namesOf([...who], nameOf)} ${predicate}.`;
}

/** Neighbours who do the same share a sentence, and so do the deeds of one doer. The order of the lines is kept. */
export function prose(lines: readonly Line[], nameOf: NameOf): string {
  const parts = lines.map((line) => (typeof line === 'string' ? line : { who: new Set(line.who), deeds: [line] }));
  return [takeInDoers, takeInDeeds, takeInDoers]
    .reduce(absorbing, parts)
    .map((part) => (typeof part === 'string' ? part : written(part, nameOf)))
    .join(' ');
}
