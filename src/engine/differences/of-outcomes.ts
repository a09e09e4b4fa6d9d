import type { GameEvent } from '../event-book.js';
import { distinct, grouped } from '../lists.js';
import { clipped, spelledOut } from '../wording.js';
import { ABOUT_NOBODY, type Difference } from './difference.js';
import type { Ends } from './ends.js';

/** An event is a test or a roll if it has an `outcome`, or says whether it was a `success`. */
function outcomeOf(event: GameEvent | undefined): string | null {
  if (event && 'outcome' in event && typeof event.outcome === 'string') return spelledOut(event.outcome).toLowerCase();
  if (event && 'success' in event && typeof event.success === 'boolean') return event.success ? 'success' : 'failure';
  return null;
}

export const isTest = (event: GameEvent): boolean => outcomeOf(event) !== null;

function wordIn(event: GameEvent, fields: readonly string[]): string | undefined {
  const values: unknown[] = fields.map((field): unknown => Reflect.get(event, field));
  return values.find((value) => typeof value === 'string');
}

/** "Ann's test of Lore against Bob". None for an event that the game says only repeats another. */
function nameOfTest({ comparer, nameOf }: Ends, event: GameEvent): string | undefined {
  const noun = comparer.wordFor(event.type, 'test');
  const [skill, other] = [wordIn(event, ['skill', 'attribute']), wordIn(event, ['opponent', 'target'])];
  if (noun === null) return undefined;
  const whose = event.character === undefined ? 'A' : `${nameOf(event.character)}'s`;
  const of = skill === undefined ? '' : ` of ${/^[A-Z_]{4,}$/.test(skill) ? spelledOut(skill) : clipped(skill, 40)}`;
  return `${whose} ${noun}${of}${other === undefined ? '' : ` against ${nameOf(other)}`}`;
}

function fateOf(before: string | null, after: string | null): string {
  if (after === null) return ' is no longer made';
  return before === null ? ` is new: ${after}` : `: ${before} → ${after}`;
}

/** The tests that come out differently in two versions of an entry. Each is set against the same test by the same people. */
export function outcomeDifferences(
  ends: Ends,
  entry: string,
  ...versions: [before: readonly GameEvent[], after: readonly GameEvent[]]
): Difference[] {
  const charactersIn = (event: GameEvent): string[] => distinct(ends.game.events.charactersIn(event));
  const keyOf = (event: GameEvent): string =>
    [event.type, event.character, wordIn(event, ['opponent', 'target'])].join(' ');
  const [old, now] = [grouped(versions[0].filter(isTest), keyOf), grouped(versions[1].filter(isTest), keyOf)];
  return distinct([...old.keys(), ...now.keys()]).flatMap((key) => {
    const [olds = [], nows = []] = [old.get(key), now.get(key)];
    return (olds.length > nows.length ? olds : nows).flatMap((either, index): Difference[] => {
      const [before, after, event] = [outcomeOf(olds[index]), outcomeOf(nows[index]), nows[index] ?? either];
      const subject = before === after ? undefined : nameOfTest(ends, event);
      if (subject === undefined) return [];
      const told = { subject, aspect: 'outcome', before, after, text: `${subject}${fateOf(before, after)}.` };
      return [{ ...ABOUT_NOBODY, kind: 'OUTCOME', ...told, characters: charactersIn(event), entry }];
    });
  });
}
