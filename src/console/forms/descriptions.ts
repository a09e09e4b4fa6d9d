import { inTableWords } from '../api/wording.js';
import { sentencesOf } from '../ui/words.js';

/* The schema's descriptions are written for programmers. These read them for the table. */

interface Described {
  readonly description?: string | null;
}

const FOR_GMS = /\bFor GMs only\b/;
const ROLLS = /\bA dry run gives \w+ odds\b/;
const ABOUT_IDS = /\bid is\b/;

export const isForGms = ({ description }: Described): boolean => FOR_GMS.test(description ?? '');

export const rollsDice = ({ description }: Described): boolean => ROLLS.test(description ?? '');

export const descriptionOf = ({ description }: Described): string =>
  sentencesOf(inTableWords(description ?? ''))
    .filter((sentence) => ![FOR_GMS, ROLLS, ABOUT_IDS].some((aside) => aside.test(sentence)))
    .join('')
    .replace(/^False\b/, 'Unticked')

    .replaceAll('`', '')
    .trim();

/** A description that only says the label again, or spells it out, is no help. */
export function hintOf(described: Described): string | undefined {
  const description = descriptionOf(described);
  return description.split(' ').length > 3 ? description : undefined;
}
