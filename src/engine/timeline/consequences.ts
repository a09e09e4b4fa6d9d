import { type Difference, DIFFERENCE_KINDS } from '../differences/difference.js';
import type { Ends } from '../differences/ends.js';
import { characterDifferences } from '../differences/of-characters.js';
import { fightDifferences, RESULT } from '../differences/of-fights.js';
import { isTest, outcomeDifferences } from '../differences/of-outcomes.js';
import { topicDifferences } from '../differences/of-topics.js';
import type { FightSummary } from '../fights.js';
import type { Game } from '../game.js';
import { distinct, picked } from '../lists.js';
import type { SlotChange } from './diff.js';
import { allEventsOf, type Entry } from './entry.js';
import { placeOf } from './entry-id.js';
import { eachWithPauses, type Pause } from './pause.js';
import type { ReadEntries, Timeline } from './timeline.js';

export interface NumberChange {
  readonly number: string;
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
  /** All that differs, numbers and results included. What matters most comes first. */
  readonly differences: readonly Difference[];
}

interface Suspects {
  readonly characters: Iterable<string>;
  readonly fights: Iterable<string>;
}

/** Up to so many entries, it is less work to see whom they concern than to compare everyone. */
const SHORT = 256;

function* idsOf(items: Iterable<{ readonly id: string }> = []): Generator<string> {
  for (const { id } of items) yield id;
}

const everyone = ({ game, state }: Timeline): Suspects => ({
  characters: idsOf(game.cast(state)),
  fights: idsOf(game.fights?.all(state)),
});

async function concernedFrom(timeline: Timeline, position: number, read: ReadEntries): Promise<Suspects> {
  const { game, state, slots } = timeline;
  const events = (await read(slots.between(position))).flatMap(allEventsOf);
  const fights = distinct(events.flatMap(({ fight }) => fight ?? []));
  const fighters = fights.flatMap((id) => game.fights?.find(state, id)?.fighters ?? []);
  return {
    characters: distinct([...events.flatMap((event) => game.events.charactersIn(event)), ...fighters]),
    fights,
  };
}

function characterChange<State>(
  game: Game<State>,
  before: State,
  after: State,
  character: string,
): CharacterChange | undefined {
  const numbers = game.gauges
    .map((gauge) => ({
      number: gauge.name,
      before: gauge.read(before, character) ?? null,
      after: gauge.read(after, character) ?? null,
    }))
    .filter((change) => change.before !== change.after);
  const identity = game.identify(after, character) ?? game.identify(before, character);
  return identity && numbers.length > 0 ? { character, name: identity.name, numbers } : undefined;
}

function fightChange<State>(
  { fights }: Game<State>,
  before: State,
  after: State,
  fight: string,
): FightChange | undefined {
  const [was, is] = [fights?.find(before, fight), fights?.find(after, fight)];
  const resultOf = (summary: FightSummary | undefined): FightResult | null =>
    summary ? { isOver: summary.isOver, winner: summary.winner } : null;
  if (was?.isOver === is?.isOver && was?.winner === is?.winner) return undefined;
  return { fight, before: resultOf(was), after: resultOf(is) };
}

/** Oldest first. */
async function changesAmong<Change>(
  lists: readonly Iterable<string>[],
  pause: Pause,
  changesIn: (id: string) => readonly Change[],
  originOf: (id: string) => string,
): Promise<Change[]> {
  const changes = new Map<string, readonly Change[]>();
  for (const ids of lists) await eachWithPauses(ids, pause, (id) => changes.has(id) || changes.set(id, changesIn(id)));
  return [...changes]
    .filter(([, some]) => some.length > 0)
    .map(([id, some]) => [placeOf(originOf(id)), some] as const)
    .sort(([a], [b]) => a - b)
    .flatMap(([, some]) => some);
}

/** Entries that only one side has are not read if there are many, as in a long rewind. */
async function outcomesAmong(ends: Ends, slots: readonly SlotChange[], read: ReadEntries): Promise<Difference[]> {
  const inBoth = slots.filter(({ before, after }) => before && after);
  const compared = slots.length - inBoth.length > SHORT ? inBoth : slots;
  const versions = new Map<string, { before?: Entry; after?: Entry }>();
  for (let start = 0; start < compared.length; start += SHORT) {
    for (const side of ['before', 'after'] as const) {
      for (const entry of await read(picked(compared.slice(start, start + SHORT), (change) => change[side]))) {
        // One that was moved is set against itself.
        const id = entry.firstId ?? entry.id;
        if (entry.events.some(isTest)) versions.set(id, { ...versions.get(id), [side]: entry });
      }
    }
  }
  const outcomes = [...versions].flatMap(([id, { before, after }]) =>
    outcomeDifferences(ends, (after ?? before)?.id ?? id, before?.events ?? [], after?.events ?? []),
  );
  // A test that now goes the other way matters most, and one that is no longer made least.
  const weightOf = ({ before, after }: Difference): number => (after === null ? 0 : before === null ? 1 : 2);
  return outcomes.sort((a, b) => weightOf(b) - weightOf(a));
}

/** A game's own state can hold the very number that a gauge has told. */
function withoutRepeats(ofTopics: readonly Difference[], ofCharacters: readonly Difference[]): Difference[] {
  const keyOf = ({ characters, before, after }: Difference): string => [characters, before ?? 0, after ?? 0].join(' ');
  const told = new Set(ofCharacters.map(keyOf));
  return ofTopics.filter((difference) => difference.kind !== 'TABLE' || !told.has(keyOf(difference)));
}

/** Two folded timelines that have their first `shared` entries in common, and differ in `slots`. */
export interface Divergence {
  readonly before: Timeline;
  readonly after: Timeline;
  readonly shared: number;
  readonly slots: readonly SlotChange[];
}

export async function consequences(
  { before, after, shared, slots }: Divergence,
  ends: Ends,
  read: ReadEntries,
  pause: Pause,
): Promise<Consequences> {
  const { game } = after;
  const isShort = Math.max(before.length, after.length) - shared <= SHORT;
  const suspects = isShort
    ? [await concernedFrom(after, shared, read), await concernedFrom(before, shared, read)]
    : [everyone(after), everyone(before)];
  const originBy = (find: (state: unknown, id: string) => { readonly origin: string } | undefined) => (id: string) =>
    (find(after.state, id) ?? find(before.state, id))?.origin ?? '';
  const ofCharacters = await changesAmong(
    suspects.map((some) => some.characters),
    pause,
    (id) => characterDifferences(ends, id),
    originBy((state, id) => game.identify(state, id)),
  );
  const ofFights = await changesAmong(
    suspects.map((some) => some.fights),
    pause,
    (id) => fightDifferences(ends, id),
    originBy((state, id) => game.fights?.find(state, id)),
  );
  const ofTopics: Difference[][] = [];
  for (const topic of game.vocabulary?.topics ?? [])
    await eachWithPauses(topicDifferences(ends, topic), pause, (some) => ofTopics.push(some));

  const all = [
    ...ofCharacters,
    // A new winner matters more than a new length.
    ...ofFights.toSorted((a, b) => Number(b.aspect === RESULT) - Number(a.aspect === RESULT)),
    ...(await outcomesAmong(ends, slots, read)),
    ...withoutRepeats(ofTopics.flat(), ofCharacters),
  ];
  const characters = distinct(ofCharacters.flatMap((difference) => difference.characters));
  const fights = distinct(picked(ofFights, ({ fight }) => fight ?? undefined));
  return {
    characters: picked(characters, (id) => characterChange(game, before.state, after.state, id)),
    fights: picked(fights, (id) => fightChange(game, before.state, after.state, id)),
    differences: DIFFERENCE_KINDS.flatMap((kind) => all.filter((difference) => difference.kind === kind)),
  };
}
