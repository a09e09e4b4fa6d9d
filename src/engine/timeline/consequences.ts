import type { FightSummary } from '../fights.js';
import type { Game } from '../game.js';
import { distinct } from '../lists.js';
import { allEventsOf } from './entry.js';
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
}

interface Suspects {
  readonly characters: Iterable<string>;
  readonly fights: Iterable<string>;
}

/** A change, with the entry that created what changed. */
type Dated<Change> = readonly [Change, origin: string];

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
  const events = (await read(slots.slice(position).toArray())).flatMap(allEventsOf);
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
): Dated<CharacterChange> | undefined {
  const numbers = game.gauges
    .map((gauge) => ({
      number: gauge.name,
      before: gauge.read(before, character) ?? null,
      after: gauge.read(after, character) ?? null,
    }))
    .filter((change) => change.before !== change.after);
  const identity = game.identify(after, character) ?? game.identify(before, character);
  return identity && numbers.length > 0 ? [{ character, name: identity.name, numbers }, identity.origin] : undefined;
}

function fightChange<State>(
  { fights }: Game<State>,
  before: State,
  after: State,
  fight: string,
): Dated<FightChange> | undefined {
  const [was, is] = [fights?.find(before, fight), fights?.find(after, fight)];
  const resultOf = (summary: FightSummary | undefined): FightResult | null =>
    summary ? { isOver: summary.isOver, winner: summary.winner } : null;
  if (was?.isOver === is?.isOver && was?.winner === is?.winner) return undefined;
  return [{ fight, before: resultOf(was), after: resultOf(is) }, (is ?? was)?.origin ?? ''];
}

/** Oldest first. */
async function changesAmong<Change>(
  lists: readonly Iterable<string>[],
  pause: Pause,
  changeIn: (id: string) => Dated<Change> | undefined,
): Promise<Change[]> {
  const changes = new Map<string, Dated<Change>>();
  for (const ids of lists) {
    await eachWithPauses(ids, pause, (id) => {
      const change = changeIn(id);
      if (change) changes.set(id, change);
    });
  }
  return [...changes.values()].sort((a, b) => placeOf(a[1]) - placeOf(b[1])).map(([change]) => change);
}

/** Both timelines are settled, and have their first `shared` entries in common. */
export async function consequences(
  before: Timeline,
  after: Timeline,
  shared: number,
  read: ReadEntries,
  pause: Pause,
): Promise<Consequences> {
  const { game } = after;
  const isShort = Math.max(before.length, after.length) - shared <= SHORT;
  const suspects = isShort
    ? [await concernedFrom(after, shared, read), await concernedFrom(before, shared, read)]
    : [everyone(after), everyone(before)];
  const [characters, fights] = [suspects.map((some) => some.characters), suspects.map((some) => some.fights)];
  return {
    characters: await changesAmong(characters, pause, (id) => characterChange(game, before.state, after.state, id)),
    fights: await changesAmong(fights, pause, (id) => fightChange(game, before.state, after.state, id)),
  };
}
