import type { Actor } from '../actor.js';

/** Who may see a fact about a character, from the widest circle to the narrowest. */
export const AUDIENCES = [
  /** Anyone who knows that the character exists. */
  'TABLE',
  /** The table for a PC; GMs and its player for an NPC. */
  'HEALTH',
  /** GMs and the character's player; the table too, for a PC under open sheets. */
  'SHEET',
  /** GMs and the character's player. */
  'OWNER',
  'GM',
] as const;

export type Audience = (typeof AUDIENCES)[number];

/** Who could see a character that was created hidden, and from which entry on. */
export interface Hiding {
  /** Its last owner while it was hidden. */
  readonly keeper: string;
  readonly keptSince: string;
  readonly revealedIn?: string;
}

/** What decides who may see a character. */
export interface Identity {
  /** The entry that created the character. */
  readonly origin: string;
  readonly name: string;
  readonly kind: 'PC' | 'NPC';
  readonly owner: string;
  readonly hidden: boolean;
  readonly hiding: Hiding | null;
}

/** What a game must tell for its secrets to be kept. */
export interface Secrecy<State> {
  identify(state: State, character: string): Identity | undefined;
  hasOpenSheets(state: State): boolean;
  /** Takes out of a past state what was written to an NPC while it was hidden from the viewer. */
  veil(then: State, today: State, viewer: Actor): State;
}

/** Whoever asks for the public view. */
export const THE_PUBLIC: Actor = { id: '', role: 'SPECTATOR' };

/** A stored sheet can have an empty owner, and that is nobody. */
export const owns = ({ id }: Actor, { owner }: Pick<Identity, 'owner'>): boolean => id !== '' && owner === id;

/** What one viewer may see. Every way out of the service asks this, and nothing else. */
export class Sight {
  readonly isGm: boolean;

  private constructor(
    readonly viewer: Actor,
    private readonly identityThen: (character: string) => Identity | undefined,
    private readonly identityToday: (character: string) => Identity | undefined,
    private readonly hasOpenSheets: boolean,
    /** Whether what is looked at comes before an entry. */
    private readonly precedes: (entry: string) => boolean = () => false,
  ) {
    this.isGm = viewer.role === 'GM';
  }

  /** The sight of a moment in the past (`then`), which is granted by the rights of `today`. */
  static of<State>(game: Secrecy<State>, viewer: Actor, today: State, then: State = today): Sight {
    const seen = stateSeen(game, viewer, today, then);
    return new Sight(
      viewer,
      (character) => game.identify(seen, character),
      (character) => game.identify(today, character),
      game.hasOpenSheets(today),
    );
  }

  /** The same sight of an earlier entry, which comes before those that `precedes` picks. */
  ofEarlier(precedes: (entry: string) => boolean): Sight {
    return new Sight(this.viewer, this.identityThen, this.identityToday, this.hasOpenSheets, precedes);
  }

  /** What is remembered for one sight holds for another with the same key, as far as characters stand alike with both. */
  get key(): string {
    return this.isGm ? 'GM' : `${this.viewer.id} ${this.hasOpenSheets}`;
  }

  /** Whether the viewer is in an audience, for a fact about this character or about nobody. */
  sees(audience: Audience, character?: string): boolean {
    if (this.isGm) return true;
    if (character === undefined) return audience === 'TABLE';
    const narrowest = this.narrowestAudience(character);
    return narrowest !== undefined && AUDIENCES.indexOf(audience) <= AUDIENCES.indexOf(narrowest);
  }

  knowsOf(character: string): boolean {
    return this.sees('TABLE', character);
  }

  /** Whether they knew of the character at the time, and have not only learnt of it since. */
  knewOf(character: string): boolean {
    const identity = this.identityThen(character) ?? this.identityToday(character);
    return this.isGm || (this.knowsOf(character) && identity !== undefined && !this.wasHidden(identity));
  }

  nameOf(character: string): string {
    return (this.identityThen(character) ?? this.identityToday(character))?.name ?? character;
  }

  /** All that the viewer's rights to a character come to. None if they don't know of it. */
  narrowestAudience(character: string): Audience | undefined {
    const then = this.identityThen(character);
    const today = this.identityToday(character);
    // An undo frees an id, and whoever takes it next gains no rights to its earlier bearer.
    const identity = then && then.origin !== today?.origin ? then : today;
    if (!identity) return undefined;
    const isOwn = owns(this.viewer, identity);
    if (identity.hidden && !isOwn) return undefined;
    if (this.wasHidden(then ?? identity)) return 'TABLE';
    if (isOwn) return 'OWNER';
    if (identity.kind === 'NPC') return 'TABLE';
    return this.hasOpenSheets ? 'SHEET' : 'HEALTH';
  }

  /** Whoever comes by an NPC, or by open sheets, gains no rights to the time when it was hidden from them. */
  private wasHidden({ hiding }: Identity): boolean {
    if (!hiding) return false;
    const knownSince = owns(this.viewer, { owner: hiding.keeper }) ? hiding.keptSince : hiding.revealedIn;
    return knownSince === undefined || this.precedes(knownSince);
  }
}

/** A state of the past, as far as its sheets are the viewer's to read. */
export const stateSeen = <State>(game: Secrecy<State>, viewer: Actor, today: State, then: State): State =>
  viewer.role === 'GM' || then === today ? then : game.veil(then, today, viewer);
