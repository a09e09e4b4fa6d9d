import type { Difference } from '../../../engine/differences/difference.js';
import { grouped } from '../../../engine/lists.js';
import { counted, firstFew } from '../../../engine/wording.js';

/** Each kind of difference has a sentence in any case, and so has every death. It has more while the summary is shorter than this. */
const ROOM = 400;
const MOST_CLAUSES = 5;

/** A sentence, and how many differences it tells. */
type Told = readonly [text: string, count: number];

/** "Ann and Bob are gone." */
function ofOneFate([first, ...others]: readonly Difference[]): Told[] {
  if (!first) return [];
  const subjects = firstFew([first, ...others].map(({ subject }) => subject));
  const fate = first.text.slice(first.subject.length);
  return [[subjects + (others.length > 0 ? fate.replace(' is ', ' are ') : fate), others.length + 1]];
}

/** "Ann: HP 3 → 1, Sanity 9 → 7." or "The fight is won by red, and ends two turns sooner." */
function ofOneSubject([first, ...others]: readonly Difference[]): Told[] {
  if (!first) return [];
  const lead = first.text.startsWith(`${first.subject}: `) ? `${first.subject}: ` : `${first.subject} `;
  const [like = [], unlike = []] = [true, false].map((is) => others.filter(({ text }) => text.startsWith(lead) === is));
  if (!first.text.startsWith(lead)) return [first, ...others].map(({ text }) => [text, 1]);
  const clauses = [first, ...like].slice(0, MOST_CLAUSES).map(({ text }) => text.slice(lead.length, -1));
  const sentence = `${lead}${clauses.join(lead.endsWith(': ') ? ', ' : ', and ')}.`;
  return [[sentence, clauses.length], ...unlike.map(({ text }): Told => [text, 1])];
}

function sentencesOn(differences: readonly Difference[]): Told[] {
  const kind = differences[0]?.kind;
  if (kind === 'OUTCOME') {
    const made = differences.filter(({ after }) => after !== null);
    return [
      ...made.map(({ text }): Told => [text, 1]),
      ...ofOneFate(differences.filter(({ after }) => after === null)),
    ];
  }
  if (kind === 'LIFE' || kind === 'CAST')
    return [...grouped(differences, ({ after }) => after).values()].flatMap(ofOneFate);
  const bySubject = grouped(differences, ({ subject, fight, characters }) => fight ?? `${subject} ${characters[0]}`);
  return [...bySubject.values()].flatMap(ofOneSubject);
}

/** What matters most, of each kind. Details are told only for want of anything else. */
function gistOf(all: readonly Difference[]): string[] {
  const major = all.filter(({ kind }) => kind !== 'DETAIL');
  const differences = major.length > 0 ? major : all;
  const kinds = grouped(differences, ({ kind }) => (kind === 'SHEET' ? 'CONDITION' : kind));
  const sections = [...kinds.values()].map(sentencesOn);
  const fates = kinds.has('LIFE') ? sections[0] : undefined;
  const chosen = new Set<Told>();
  let [length, untold] = [0, differences.length];
  for (const round of [0, 1, 2, 3]) {
    for (const told of sections.flatMap((section) => section.slice(round, round + 1))) {
      if (round > 0 && !fates?.includes(told) && length + told[0].length > ROOM) continue;
      chosen.add(told);
      length += told[0].length;
      untold -= told[1];
    }
  }
  return [
    ...sections.flatMap((section) => section.filter((told) => chosen.has(told)).map(([text]) => text)),
    ...(untold > 0 ? [`And ${counted(untold, 'more difference')}.`] : []),
  ];
}

/** A few sentences that tell a GM at a glance what a change does, however large it is. */
export function summarise(differences: readonly Difference[], settling: readonly string[], entries: number): string {
  return [
    ...(differences.length > 0 ? gistOf(differences) : ['Everything ends as it did.']),
    ...settling,
    `${counted(entries, 'entry changes', 'entries change')}.`,
  ].join(' ');
}
