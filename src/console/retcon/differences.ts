import { sentencesOf } from '../ui/words.js';

/** The sentences of one telling, and which of them the other lacks. One that is said twice must be said twice there too. */
export function differences(text: string, other: string): { sentence: string; differs: boolean }[] {
  const unmatched = sentencesOf(other).map((sentence) => sentence.trim());
  return sentencesOf(text).map((sentence) => {
    const match = unmatched.indexOf(sentence.trim());
    if (match >= 0) unmatched.splice(match, 1);
    return { sentence, differs: match < 0 };
  });
}
