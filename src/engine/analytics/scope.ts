import type { Identity } from '../secrets/sight.js';

/** Which part of the story a question is about. Whatever is left out does not narrow it. */
export interface Filter {
  readonly character?: string;
  readonly kind?: Identity['kind'];
  readonly fight?: string;
  readonly gameNight?: string;
  readonly sparring?: boolean;
  /** Real time, in ISO 8601. */
  readonly since?: string;
  readonly until?: string;
  /** Game time, in minutes. */
  readonly sinceMinute?: number;
  readonly untilMinute?: number;
}

export interface Inquiry extends Filter {
  readonly telling?: 'AS_CORRECTED' | 'AS_FIRST_PLAYED';
  /** The entry at which the reading's timeline was cut. */
  readonly at?: string;
}

/** When and where something happened. */
export interface Setting {
  readonly time: string;
  readonly gameNight: string | null;
  readonly minute: number | null;
  readonly fight: string | null;
  readonly sparring: boolean;
}

/** What a filter lets through. */
export class Scope {
  private readonly since: number;
  private readonly until: number;

  constructor(
    readonly filter: Filter,
    private readonly kindOf: (character: string) => Identity['kind'] | undefined,
  ) {
    this.since = filter.since === undefined ? -Infinity : Date.parse(filter.since);
    this.until = filter.until === undefined ? Infinity : Date.parse(filter.until);
  }

  covers({ time, gameNight, minute, fight, sparring }: Setting): boolean {
    const { filter } = this;
    const instant = (filter.since ?? filter.until) === undefined ? 0 : Date.parse(time);
    return (
      (filter.fight ?? fight) === fight &&
      (filter.gameNight ?? gameNight) === gameNight &&
      (filter.sparring ?? sparring) === sparring &&
      instant >= this.since &&
      instant < this.until &&
      (minute ?? 0) >= (filter.sinceMinute ?? 0) &&
      (minute ?? 0) < (filter.untilMinute ?? Infinity)
    );
  }

  includes(character: string): boolean {
    const { filter } = this;
    return (filter.character ?? character) === character && (!filter.kind || filter.kind === this.kindOf(character));
  }

  /** For what concerns several characters, or none. They are listed only if the filter asks about characters. */
  includesAny(characters: () => readonly string[]): boolean {
    return (this.filter.character ?? this.filter.kind) === undefined || characters().some((id) => this.includes(id));
  }
}
