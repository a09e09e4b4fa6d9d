import { sentencesOf } from '../ui/words.js';

export interface Piece {
  readonly text: string;
  readonly differs: boolean;
}

const wordsOf = (sentence: string): string[] => sentence.split(/(?<=\s)(?=\S)/);

function wordsInCommon(words: readonly string[], others: readonly string[]): number {
  const first = words.findIndex((word, index) => word.trim() !== others[index]?.trim());
  return first < 0 ? words.length : first;
}

/** A sentence that mostly begins and ends as one of the others does differs only in its middle. */
function narrowed(sentence: string, others: readonly string[][]): Piece[] {
  const words = wordsOf(sentence);
  const [start, end] = others
    .map((other): [number, number] => {
      const lead = wordsInCommon(words, other);
      return [lead, wordsInCommon(words.slice(lead).reverse(), other.slice(lead).reverse())];
    })
    .filter(([lead, tail]) => 2 * (lead + tail) > words.length)
    .reduce((best, one) => (one[0] + one[1] > best[0] + best[1] ? one : best), [0, 0]);
  const middle = words.slice(start, words.length - end).join('');
  return [
    { text: words.slice(0, start).join(''), differs: false },
    { text: middle.trimEnd(), differs: true },
    { text: middle.slice(middle.trimEnd().length) + words.slice(words.length - end).join(''), differs: false },
  ].filter(({ text }) => text !== '');
}

/** One telling in pieces, with those that the other lacks. A sentence that is said twice must be said twice there too. */
export function differences(text: string, other: string): Piece[] {
  const unmatched = sentencesOf(other).map((sentence) => sentence.trim());
  const sentences = sentencesOf(text).map((sentence) => {
    const match = unmatched.indexOf(sentence.trim());
    if (match >= 0) unmatched.splice(match, 1);
    return { text: sentence, differs: match < 0 };
  });
  const others = unmatched.map(wordsOf);
  return sentences.flatMap((sentence) => (sentence.differs ? narrowed(sentence.text, others) : sentence));
}
