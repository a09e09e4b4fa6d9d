import { List } from 'immutable';
import type { EventRow } from './event-row.js';
import { eventsOnTopic, type SeenEntry, type SeenEvent, type Statistic } from './seen-entry.js';

/** What the rows tell that the story does not. */
export interface RowContext {
  readonly campaign: string;
  readonly revision: number;
  readonly pseudonyms: boolean;
  nameOf(member: string): string | null;
  /** How the fight of an event at this step came out. */
  winnerOf(seenEvent: SeenEvent<unknown>, step: number): string | null;
  /** Who gave each entry that `declarationBehind` names, where the viewer may know. */
  readonly declarers: ReadonlyMap<string, string | undefined>;
  /** Who made each retcon, where the viewer may know. */
  readonly retconners: ReadonlyMap<string, string | undefined>;
}

/** The columns that say what happened. Those before them say when and where, and those after them whose it is. */
type EventColumn =
  | 'type'
  | 'rule'
  | `${'character' | 'source' | 'target'}${'' | 'Name'}`
  | 'characterKind'
  | 'skill'
  | 'spell'
  | 'outcome'
  | 'hp'
  | 'guard'
  | 'prevented'
  | 'overkill'
  | 'points'
  | 'text'
  | 'details';

const textIn = (value: unknown): string | null => (typeof value === 'string' ? value : null);
const numberIn = (value: unknown): number | null => (typeof value === 'number' ? value : null);

/** A sheet says what its player is called. */
const withoutPlayerNames = (key: string, value: unknown): unknown => (key === 'playerName' ? undefined : value);

/** Events of every game use the same few words for their commonest fields, and those become columns. */
function columnsOf(
  { game, sight }: SeenEntry<unknown>,
  { event, after }: SeenEvent<unknown>,
  pseudonyms: boolean,
): Pick<EventRow, EventColumn> {
  const fields: Readonly<Record<string, unknown>> = { ...event };
  const identify = (id: string | null): ReturnType<typeof game.identify> =>
    id === null ? undefined : game.identify(after, id);
  const character = event.character ?? null;
  const source = textIn(fields.attacker ?? fields.by);
  const target = textIn(fields.target ?? fields.opponent ?? fields.against);
  return {
    type: event.type,
    rule: event.rule,
    character,
    characterName: identify(character)?.name ?? null,
    characterKind: identify(character)?.kind ?? null,
    source,
    sourceName: identify(source)?.name ?? null,
    target,
    targetName: identify(target)?.name ?? null,
    skill: textIn(fields.skill),
    spell: textIn(fields.spell),
    outcome: game.rollIn?.(event)?.outcome ?? textIn(fields.outcome ?? fields.ending),
    hp: numberIn(fields.hp),
    guard: numberIn(fields.guard),
    prevented: numberIn(fields.prevented),
    overkill: numberIn(fields.overkill),
    points: numberIn(fields.points),
    text: game.events.narrate([event], (id) => identify(id)?.name ?? sight.nameOf(id)) || null,
    details: JSON.stringify(event, pseudonyms ? withoutPlayerNames : undefined),
  };
}

export const declarationBehind = (
  { game }: SeenEntry<unknown>,
  { before, event }: SeenEvent<unknown>,
): string | undefined => game.fights?.declarationBehind?.(before, event);

export function rowsIn(seenEntry: SeenEntry<unknown>, context: RowContext): EventRow[] {
  const { campaign, revision, pseudonyms, declarers, retconners } = context;
  const { entry, step, game, seen } = seenEntry;
  const wanted = new Set(eventsOnTopic(seenEntry));
  // A member's id is "m" and a number, which says nothing of who they are.
  const nameOf = (id: string | null): string | null =>
    id && (pseudonyms ? `Member ${id.slice(1)}` : context.nameOf(id));
  const member = (wanted.size > 0 ? seenEntry.author() : undefined) ?? null;
  const retconBy = (entry.retcon && retconners.get(entry.retcon)) ?? null;
  return seen.flatMap((seenEvent, index) => {
    if (!wanted.has(seenEvent)) return [];
    const { time, minute, gameNight, fight, sparring, isRepair, after } = seenEvent;
    const what = columnsOf(seenEntry, seenEvent, pseudonyms);
    const sideOf = (id: string | null): string | null =>
      (id && fight && game.fights?.sideOf?.(after, fight, id)) ?? null;
    const ownerOf = (id: string | null): string | null => (id && game.identify(after, id)?.owner) || null;
    const [owner, sourceOwner] = [ownerOf(what.character), ownerOf(what.source)];
    const declaration = declarationBehind(seenEntry, seenEvent);
    const declaredBy = (declaration && declarers.get(declaration)) ?? null;
    return {
      campaign,
      ruleset: game.id,
      revision,
      step,
      entry: entry.id,
      eventNumber: index + 1,
      time,
      minute,
      gameNight,
      fight,
      turn: entry.turn ?? null,
      sparring,
      member,
      memberName: nameOf(member),
      command: entry.command,
      retcon: entry.retcon ?? null,
      isRepair,
      ...what,
      side: sideOf(what.character),
      sourceSide: sideOf(what.source),
      winner: context.winnerOf(seenEvent, step),
      owner,
      ownerName: nameOf(owner),
      sourceOwner,
      sourceOwnerName: nameOf(sourceOwner),
      declaredBy,
      declaredByName: nameOf(declaredBy),
      retconBy,
      retconByName: nameOf(retconBy),
      ability: textIn(Reflect.get(seenEvent.event, 'ability')),
      condition: textIn(Reflect.get(seenEvent.event, 'condition')),
      item: textIn(Reflect.get(seenEvent.event, 'item')),
    };
  });
}

/** How many rows the first so many entries give. */
export interface RowMark {
  readonly entries: number;
  readonly rows: number;
}

const ROWS_BETWEEN_MARKS = 100;
const BYTES_A_MARK = 60;

/** Counts the rows, so that a page of them can be found without reading the story from its start. */
export const rowStatistic: Statistic<unknown, { readonly rows: number; readonly marks: List<RowMark> }> = {
  name: 'row',
  start: { rows: 0, marks: List([{ entries: 0, rows: 0 }]) },
  add({ rows, marks }, seenEntry) {
    const added = eventsOnTopic(seenEntry).length;
    const isDue = added > 0 && rows - (marks.last()?.rows ?? 0) >= ROWS_BETWEEN_MARKS;
    return {
      rows: rows + added,
      marks: isDue ? marks.push({ entries: seenEntry.step - 1, rows }) : marks,
    };
  },
  weigh: ({ marks }) => marks.size * BYTES_A_MARK,
};
