import { type Command, rulesOf } from '../../engine/commands/command.js';
import type { Objection } from '../../engine/commands/refusal.js';
import type { GameEvent } from '../../engine/event-book.js';
import type { Game } from '../../engine/game.js';
import { distinct, picked } from '../../engine/lists.js';
import { Sight } from '../../engine/secrets/sight.js';
import { allEventsOf, type Entry } from '../../engine/timeline/entry.js';
import { sightOfEntry } from '../../engine/timeline/sight-of-entry.js';
import type { Access } from '../access.js';
import type { Roster } from '../members/roster.js';

export interface MemberName {
  readonly id: string;
  readonly name: string;
}

export interface CommandView {
  readonly command: string;
  readonly input: object | null;
}

export interface EntryView extends CommandView {
  readonly id: string;
  readonly author: MemberName | null;
  readonly time: string;
  readonly fight: string | null;
  readonly turn: number | null;
  readonly events: readonly (GameEvent & { readonly isRepair?: boolean })[];
  readonly text: string;
  readonly repairs: readonly CommandView[];
  readonly isVoid: boolean;
  readonly voidReason: Objection | null;
  readonly retcon: string | null;
  /** `withPublicNote` fills it in. */
  readonly publicNote: string | null;
  readonly firstId: string | null;
  readonly isFilledIn: boolean;
  readonly isTrimmed: boolean;
  readonly leftOut: readonly string[] | null;
}

/** What of a reading an entry's view needs. */
export interface Lens {
  readonly game: Game;
  readonly sight: Sight;
  readonly access: Pick<Access, 'aggregate'>;
}

export function nameMember({ members }: Roster, id: string | null | undefined): MemberName | null {
  const member = id ? members.find(id) : undefined;
  return member ? { id: member.id, name: member.name } : null;
}

function isReadable(command: Command, { game, sight }: Lens): boolean {
  if (sight.isGm) return true;
  const rules = rulesOf(game.commands, command);
  return rules.characters(command.input).every((id) => sight.knowsOf(id)) && rules.isReadable(command.input, sight);
}

/** A void or trimmed entry can name an id that someone else now bears, and rights to them are no rights to it. */
function heldToPins({ id, pins }: Entry, { game, sight, access }: Lens): Lens {
  const identify: Game['identify'] = (state, character) => {
    const identity = game.identify(state, character);
    return pins.characters.some(([named, origin]) => named === character && origin === identity?.origin)
      ? identity
      : undefined;
  };

  return {
    game,
    access,
    sight: sightOfEntry(Sight.of({ ...game, identify }, sight.viewer, access.aggregate.history.timeline.state), id),
  };
}

/** What a viewer sees of an entry. One of which they may see nothing is not there for them. */
export function viewEntry(entry: Entry, reading: Lens): EntryView | undefined {
  const { game, access } = reading;
  const sight = sightOfEntry(reading.sight, entry.id);
  const lens = { game, sight, access };
  const { id, time, command, pins, repairs = [] } = entry;
  const show = (events: readonly GameEvent[]): GameEvent[] => picked(events, (event) => game.events.show(event, sight));
  const events = [
    ...repairs.flatMap((repair) => show(repair.events)).map((event) => ({ ...event, isRepair: true })),
    ...show(entry.events),
  ];
  const isOpen = isReadable(command, (entry.void ?? entry.trimmed) ? heldToPins(entry, lens) : lens);
  const isOwn = entry.author === sight.viewer.id;
  if (!sight.isGm && events.length === 0 && !(entry.void && isOpen)) return undefined;

  const voidText = sight.isGm ? `Void: ${entry.void?.message ?? ''}` : 'Void.';
  return {
    id,
    command: command.name,
    input: isOpen ? command.input : null,
    // Who gave a secret command can be the secret, as with a reaction that was declined.
    author: isOpen || isOwn ? nameMember(access.aggregate.roster, entry.author) : null,
    time,
    fight: fightOf(entry) ?? null,
    turn: pins.turn ?? null,
    events,
    text: entry.void ? voidText : game.events.tell(events, (character) => sight.nameOf(character), entry),
    repairs: repairs
      .filter((repair) => isReadable(repair.command, lens))
      .map(({ command: { name, input } }) => ({ command: name, input })),
    isVoid: entry.void !== undefined,
    voidReason: sight.isGm ? (entry.void ?? null) : null,
    retcon: entry.retcon ?? null,
    publicNote: null,
    firstId: entry.firstId ?? null,
    isFilledIn: entry.isFilledIn ?? false,
    // That a secret command was trimmed would tell of a part of it that nobody saw.
    isTrimmed: entry.trimmed !== undefined && isOpen,
    leftOut: sight.isGm ? (entry.trimmed?.leftOut ?? null) : null,
  };
}

export const fightOf = ({ pins, events }: Entry): string | undefined =>
  pins.fight?.[0] ?? pins.during ?? events.find(({ fight }) => fight !== undefined)?.fight;

export const concernsFight = (entry: Entry, fight: string): boolean =>
  (entry.pins.fight?.[0] ?? entry.pins.during) === fight || allEventsOf(entry).some((event) => event.fight === fight);

/** The characters that a viewer can tell an entry concerns. */
export function charactersOf(
  { command, input, events }: Pick<EntryView, 'command' | 'input' | 'events'>,
  game: Game,
): string[] {
  const named = input ? rulesOf(game.commands, { name: command, input }).characters(input) : [];
  return distinct([...named, ...events.flatMap((event) => game.events.charactersIn(event))]);
}
