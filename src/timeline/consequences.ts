import { distinct } from '../rules/lists.js';
import type { FightSummary, Ruleset } from '../rules/ruleset.js';
import { placeOf } from './entry-id.js';
import { allEventsOf } from './entry.js';
import type { ReadEntries, Timeline } from './timeline.js';

export interface NumberChange {
  readonly name: string;
  readonly before: number | null;
  readonly after: number | null;
}

export interface CharacterChange {
  readonly character: string;
  readonly name: string;
  readonly numbers: readonly NumberChange[];
}

export type FightResult = Pick<FightSummary, 'isOver' | 'winner'>;

export interface FightChange {
  readonly fight: string;
  readonly before: FightResult | null;
  readonly after: FightResult | null;
}

/** How the ends of two timelines differ, oldest first. */
export interface Consequences {
  readonly characters: readonly CharacterChange[];
  readonly fights: readonly FightChange[];
}

interface Suspects {
  readonly characters: readonly string[];
  readonly fights: readonly string[];
}

/** Up to so many entries, it is less work to see whom they concern than to compare everyone. */
const SHORT = 256;

function everyone({ ruleset, state }: Timeline): Suspects {
  const idsOf = (items: Iterable<{ readonly id: string }> = []): string[] => Array.from(items, ({ id }) => id);
  return { characters: idsOf(ruleset.cast(state)), fights: idsOf(ruleset.fights?.all(state)) };
}

async function concernedFrom(timeline: Timeline, position: number, read: ReadEntries): Promise<Suspects> {
  const { ruleset, state, slots } = timeline;
  const events = (await read(slots.slice(position).toArray())).flatMap(allEventsOf);
  const fights = distinct(events.flatMap(({ fight }) => fight ?? []));
  const fighters = fights.flatMap((id) => ruleset.fights?.find(state, id)?.fighters ?? []);
  return { characters: [...events.flatMap((event) => ruleset.events.charactersIn(event)), ...fighters], fights };
}

function characterChange<State>(
  ruleset: Ruleset<State>,
  before: State,
  after: State,
  character: string,
): [CharacterChange, origin: string][] {
  const numbers = ruleset.gauges
    .map((gauge) => ({
      name: gauge.name,
      before: gauge.read(before, character) ?? null,
      after: gauge.read(after, character) ?? null,
    }))
    .filter((number) => number.before !== number.after);
  const identity = ruleset.identify(after, character) ?? ruleset.identify(before, character);
  return identity && numbers.length > 0 ? [[{ character, name: identity.name, numbers }, identity.origin]] : [];
}

function fightChange<State>(
  { fights }: Ruleset<State>,
  before: State,
  after: State,
  fight: string,
): [FightChange, origin: string][] {
  const [was, is] = [fights?.find(before, fight), fights?.find(after, fight)];
  const resultOf = (summary: FightSummary | undefined): FightResult | null =>
    summary ? { isOver: summary.isOver, winner: summary.winner } : null;
  if (was?.isOver === is?.isOver && was?.winner === is?.winner) return [];
  return [[{ fight, before: resultOf(was), after: resultOf(is) }, (is ?? was)?.origin ?? '']];
}

const oldestFirst = <Change>(changes: readonly [Change, origin: string][]): Change[] =>
  changes.toSorted((a, b) => placeOf(a[1]) - placeOf(b[1])).map(([change]) => change);

/** Both timelines are settled, and have their first `shared` entries in common. */
export async function consequences(
  before: Timeline,
  after: Timeline,
  shared: number,
  read: ReadEntries,
): Promise<Consequences> {
  const { ruleset } = after;
  const isShort = Math.max(before.length, after.length) - shared <= SHORT;
  const suspects = isShort
    ? [await concernedFrom(after, shared, read), await concernedFrom(before, shared, read)]
    : [everyone(after), everyone(before)];
  const [characters, fights] = [
    distinct(suspects.flatMap((some) => some.characters)),
    distinct(suspects.flatMap((some) => some.fights)),
  ];
  return {
    characters: oldestFirst(characters.flatMap((id) => characterChange(ruleset, before.state, after.state, id))),
    fights: oldestFirst(fights.flatMap((id) => fightChange(ruleset, before.state, after.state, id))),
  };
}
