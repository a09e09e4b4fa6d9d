import type { Actor, Ruleset } from './ruleset.js';

/** Who may see a fact about a character, from the widest circle to the narrowest. */
const AUDIENCES = [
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

/** What decides who may see a character. */
export interface Identity {
  /** The entry that created the character. */
  readonly origin: string;
  readonly name: string;
  readonly kind: 'PC' | 'NPC';
  readonly owner: string;
  readonly hidden: boolean;
}

/** What one viewer may see. Every way out of the service asks this, and nothing else. */
export class Sight {
  readonly isGm: boolean;

  private constructor(
    readonly viewer: Actor,
    private readonly identityThen: (character: string) => Identity | undefined,
    private readonly identityToday: (character: string) => Identity | undefined,
    private readonly hasOpenSheets: boolean,
  ) {
    this.isGm = viewer.role === 'GM';
  }

  /** The sight of a moment in the past (`then`), which is granted by the rights of `today`. */
  static of<State>(
    ruleset: Pick<Ruleset<State>, 'identify' | 'hasOpenSheets'>,
    viewer: Actor,
    today: State,
    then: State = today,
  ): Sight {
    return new Sight(
      viewer,
      (character) => ruleset.identify(then, character),
      (character) => ruleset.identify(today, character),
      ruleset.hasOpenSheets(today),
    );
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

  nameOf(character: string): string {
    return (this.identityThen(character) ?? this.identityToday(character))?.name ?? character;
  }

  /** All that the viewer's rights to a character come to. None if they don't know of it. */
  narrowestAudience(character: string): Audience | undefined {
    const identity = this.governingIdentity(character);
    if (!identity) return undefined;
    if (identity.owner === this.viewer.id) return 'OWNER';
    if (identity.hidden) return undefined;
    if (identity.kind === 'NPC') return 'TABLE';
    return this.hasOpenSheets ? 'SHEET' : 'HEALTH';
  }

  private governingIdentity(character: string): Identity | undefined {
    const then = this.identityThen(character);
    const today = this.identityToday(character);
    // An undo frees an id, and whoever takes it next gains no rights to its earlier bearer.
    return then && then.origin !== today?.origin ? then : today;
  }
}
