import type { Wear } from '../character/character.js';
import type { CombatSkillName } from '../combat-skills/names.js';
import type { Action, FighterStatus, Phase, ReactionName } from '../enums.js';
import type { AbilityUse } from '../homebrew/holdings.js';
import type { Casting } from '../spells/casting.js';

export interface Fighter {
  readonly character: string;
  readonly side: string;
  readonly status: FighterStatus;
  readonly guard: number;
  readonly skillsSpent: readonly CombatSkillName[];
  readonly hasRaged: boolean;
  readonly shieldDropped: boolean;
  /** The last turn on which Rage adds to an attack. */
  readonly furyUntil: number | null;
  /** The last turn on which Longer reach holds the fighter off. */
  readonly heldOffUntil: number | null;
  /** The last turn on which Measured advance bars the fighter's skills. */
  readonly barredUntil: number | null;
  /** What a sparring fighter goes back to. */
  readonly wearBefore: Wear | null;
  /** On the game clock. */
  readonly enteredAt: number;
  readonly enteredOnTurn: number;
  /** Whom they last attacked. */
  readonly lastTarget: string | null;
}

/** A declaration. */
export interface Move extends Partial<AbilityUse> {
  readonly character: string;
  readonly action: Action;
  readonly target?: string;
  readonly skill?: CombatSkillName;
  readonly minorSpell?: boolean;
  readonly spell?: Casting;
}

export interface Reaction {
  readonly character: string;
  readonly reaction: ReactionName;
  /** The caster whose spell it answers. */
  readonly against?: string;
  /** The Chaos that is cast. */
  readonly spell?: Casting;
}

/** What has been said in the current turn. */
export interface TurnRecord {
  readonly moves: readonly (Move & { readonly entry: string })[];
  readonly reactions: readonly Reaction[];
  readonly voided: readonly string[];
  readonly vetoed: readonly string[];
  readonly truceOffers: readonly string[];
}

export interface Fight extends TurnRecord {
  readonly id: string;
  readonly origin: string;
  readonly sides: readonly string[];
  readonly fighters: readonly Fighter[];
  readonly turn: number;
  readonly phase: Phase;
  readonly winner: string | null;
  readonly sparring: boolean;
  readonly deadlineSeconds: number | null;
  /** The real time since which the fight has waited for those it awaits. */
  readonly waitingSince: string;
}

/** Spread it last: adding fields after a spread is many times slower in V8, and every turn does this. */
export const BLANK_TURN: TurnRecord = { moves: [], reactions: [], voided: [], vetoed: [], truceOffers: [] };

export const useIn = ({ ability, targets, item }: Move): AbilityUse | undefined =>
  ability === undefined ? undefined : { ability, targets, item };

export const isStanding = (fighter: Fighter): boolean => fighter.status === 'STANDING';

export const standingIn = (fight: Fight): Fighter[] => fight.fighters.filter(isStanding);

export const hasDeclared = (fight: Fight, character: string): boolean =>
  fight.moves.some((move) => move.character === character);

export const fighterIn = (fight: Fight, character: string): Fighter | undefined =>
  fight.fighters.find((fighter) => fighter.character === character);
