import { z } from 'zod';
import { picked, sum } from './lists.js';
import { redact } from './secrets/redact.js';
import type { Audience, Sight } from './secrets/sight.js';
import { charactersIn, type Fields, flag, isRecord, shape, text } from './shapes.js';
import { type Line, prose } from './storytelling/deed.js';
import type { NameOf } from './storytelling/names.js';
import { type OneOf, plainly, varietyOf } from './storytelling/variety.js';

/** One fact that followed from a command. */
export interface GameEvent {
  readonly type: string;
  /** The id of the catalogue's rule by which it happened. */
  readonly rule: string;
  /** Whom the event is about. Its audience is reckoned from this character. */
  readonly character?: string;
  /** The fight that it happened in. */
  readonly fight?: string;
}

/** The entry that an event belongs to, and the real time at which it was made. */
export interface Stamp {
  /** What names are made from. An entry that was moved keeps its first. */
  readonly id: string;
  /** The id of its present place, if it was moved. */
  readonly placedAs?: string;
  readonly time: string;
}

export type { NameOf };

/** What a storyteller tells one entry with. */
export interface Voice {
  readonly nameOf: NameOf;
  /** A name without the marks by which narration sets it bold, to compare it with other words. */
  readonly bareNameOf: NameOf;
  readonly oneOf: OneOf;
  /** Events in their own words. */
  readonly linesOf: (events: readonly GameEvent[]) => Line[];
}

/** What a game says of an entry's events taken together: it leaves out bookkeeping, and tells like things as one. */
export interface Storyteller<Event> {
  /** It is given only what the reader may see, so an event may lack its secret fields. */
  tell(events: readonly Event[], voice: Voice): Line[];
}

/** How narration sets an entry apart from the prose around it. */
export type SetAs = 'HEADING' | 'SPEECH';

/** All there is to know about one type of event. */
export interface EventKind<State, Event extends GameEvent = GameEvent> {
  readonly type: string;
  readonly audience: Audience;
  readonly secretAudience: Audience;
  /** As it is stored. */
  readonly stored: z.ZodType<object>;
  /** As it is shown, with or without its secret fields. */
  readonly shown: z.ZodType<object>;
  /** As it is shown to those outside its secret's audience. */
  readonly open: z.ZodType<object>;
  /** The fields that are added up, when several in a row about one character are told as one. */
  readonly toldAsSum?: readonly string[];
  readonly setAs?: SetAs;
  isKeptFrom?(event: Event, sight: Sight): boolean;
  asOfVersion?(event: Event, version: number): Event;
  evolve(state: State, event: Event, stamp: Stamp): State;
  narrate(event: GameEvent, nameOf: NameOf, oneOf: OneOf): Line | undefined;
}

export type EventOf<Kind> = Kind extends { evolve(state: never, event: infer Event, stamp: Stamp): unknown }
  ? Event
  : never;

type Values<F extends Fields> = F extends NoFields ? unknown : Readonly<z.infer<z.ZodObject<F>>>;
type Head<Type extends string, Rule extends string> = Readonly<{ type: Type; rule: Rule }>;
type NoFields = Record<string, never>;

export interface EventDefinition<State, Event, F extends Fields, Secret extends Fields> {
  readonly description: string;
  readonly audience: Audience;
  readonly fields: F;
  /** Fields for a narrower audience. */
  readonly secret?: { readonly audience: Audience; readonly fields: Secret };
  /** Whether this one is kept even from a viewer who is in its audience, and is no GM. */
  isKeptFrom?(event: Event & Values<F> & Values<Secret>, sight: Sight): boolean;
  /** Applies the fact, and holds no rule: history must load the same in every release. */
  evolve?(state: State, event: Event & Values<F> & Values<Secret>, stamp: Stamp): State;
  /** Several in a row about one character are told as one, with these fields added up, if they read alike. */
  readonly toldAsSum?: readonly (keyof F & string)[];
  /** How an earlier version of the game recorded the same fact, so that a new field is not taken for a new rule. */
  asOfVersion?(event: Event & Values<F> & Values<Secret>, version: number): Event & Values<F> & Values<Secret>;
  readonly setAs?: SetAs;
  /** A sentence or a deed, or none for bookkeeping. It is given only what the reader may see, so it can't tell more. */
  narrate(event: Event & Values<F> & Partial<Values<Secret>>, nameOf: NameOf, oneOf: OneOf): Line | undefined;
}

type DefineEvent<State, Rule extends string> = <
  Type extends string,
  F extends Fields,
  Secret extends Fields = NoFields,
>(
  type: Type,
  definition: EventDefinition<State, Head<Type, Rule>, F, Secret>,
) => EventKind<State, Head<Type, Rule> & Values<F> & Values<Secret>>;

export const isRepair = flag(
  'True if it belongs to a repair that a retcon made before the entry could apply.',
).optional();

export const eventFields = {
  type: text('What kind of event this is.'),
  rule: text("The id of the catalogue's rule by which it happened."),
};

/** Gives the function with which a game defines its events. */
export function eventsFor<State, Rule extends string>(): DefineEvent<State, Rule> {
  return (type, definition) => {
    const { description, audience, fields, secret, toldAsSum, setAs } = definition;
    const open: Fields = { ...eventFields, type: z.literal(type).describe(`Always ${type}.`), ...fields };
    const secretFields: Fields = secret?.fields ?? {};
    const told: Pick<EventKind<State>, 'narrate'> = definition;
    return {
      type,
      audience,
      secretAudience: secret?.audience ?? audience,
      stored: z.strictObject({ ...open, ...secretFields }),
      shown: shape(type, description, { ...open, ...z.object(secretFields).partial().shape, isRepair }),
      open: z.object(open),
      toldAsSum,
      setAs,
      isKeptFrom: definition.isKeptFrom?.bind(definition),
      asOfVersion: definition.asOfVersion?.bind(definition),
      evolve: definition.evolve?.bind(definition) ?? ((state) => state),
      narrate: (event, nameOf, oneOf) => told.narrate(event, nameOf, oneOf),
    };
  };
}

const isEvent = (value: unknown): value is GameEvent => isRecord(value) && typeof value.type === 'string';

/** The events of one game. */
export class EventBook<State, Event extends GameEvent = GameEvent> {
  private readonly byType: ReadonlyMap<string, EventKind<State>>;

  constructor(
    readonly kinds: readonly EventKind<State>[],
    private readonly storyteller?: Storyteller<GameEvent>,
  ) {
    this.byType = new Map(kinds.map((kind) => [kind.type, kind]));
  }

  evolve(state: State, event: Event, stamp: Stamp): State {
    return this.kindOf(event).evolve(state, event, stamp);
  }

  /** What a viewer sees of an event, if anything. */
  show(event: Event, sight: Sight): GameEvent | undefined {
    if (sight.isGm) return event;
    const kind = this.kindOf(event);
    if (!sight.sees(kind.audience, event.character) || kind.isKeptFrom?.(event, sight)) return undefined;
    const seen = redact(sight.sees(kind.secretAudience, event.character) ? kind.shown : kind.open, event, sight);
    return isEvent(seen) ? seen : undefined;
  }

  /** Tells each of the events that `show` gave, in its plainest words. */
  narrate(events: readonly GameEvent[], nameOf: NameOf): string {
    return prose(this.linesOf(events, nameOf, plainly), nameOf);
  }

  /** Tells what `show` gave of an entry as a part of the story. */
  tell(
    events: readonly GameEvent[],
    bareNameOf: NameOf,
    entry: { id: string; firstId?: string | null },
    marked = (name: string): string => name,
  ): string {
    const nameOf: NameOf = (character) => marked(bareNameOf(character));
    const oneOf = varietyOf(entry.firstId ?? entry.id);
    const linesOf: Voice['linesOf'] = (some) => this.linesOf(some, nameOf, oneOf);
    return prose(this.storyteller?.tell(events, { nameOf, bareNameOf, oneOf, linesOf }) ?? linesOf(events), nameOf);
  }

  private linesOf(events: readonly GameEvent[], nameOf: NameOf, oneOf: OneOf): Line[] {
    const told: GameEvent[] = [];
    for (const event of events) {
      const last = told.at(-1);
      const both = last && this.sumOf(last, event, nameOf);
      if (both) told[told.length - 1] = both;
      else told.push(event);
    }
    return picked(told, (event) => this.kindOf(event).narrate(event, nameOf, oneOf));
  }

  private sumOf(first: GameEvent, next: GameEvent, nameOf: NameOf): GameEvent | undefined {
    const kind = this.kindOf(next);
    const fields = first.type === next.type && first.character === next.character && kind.toldAsSum;
    if (!fields) return undefined;
    const total = (field: string): number => sum([first, next].map((event) => Number(Reflect.get(event, field) ?? 0)));
    const totals = Object.fromEntries(fields.map((field) => [field, total(field)]));
    const both = { ...first, ...totals };
    const told = (event: GameEvent): string => this.narrate([event], nameOf);
    return told(both) === told({ ...next, ...totals }) ? both : undefined;
  }

  /** An event as an earlier version of the game would have recorded it. */
  asOfVersion(event: GameEvent, version: number): GameEvent {
    return this.kindOf(event).asOfVersion?.(event, version) ?? event;
  }

  charactersIn(event: GameEvent): string[] {
    return charactersIn(this.kindOf(event).shown, event);
  }

  kindOf({ type }: GameEvent): EventKind<State> {
    const kind = this.byType.get(type);
    if (!kind) throw new Error(`There is no event of type ${type}.`);
    return kind;
  }
}
