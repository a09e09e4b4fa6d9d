import { type BasicCharacter, created, sum } from '../../../engine/index.js';
import type { Deed, ReactionName, Severity, StandingAnswer } from '../enums.js';
import type { EveryField } from '../every-field.js';
import type { Affliction, Carried, UseTally } from '../homebrew/holdings.js';
import type { SpellName } from '../spells/names.js';
import { dailySkillPoints, type Sheet } from './sheet.js';

/** The HP lost in one way through one entry. */
export interface Wound {
  readonly entry: string;
  readonly severity: Severity;
  readonly withering: boolean;
  readonly points: number;
  /** On the game clock. */
  readonly takenAt: number;
  /** How much longer than its kind it lasts. */
  readonly extraDays?: number;
}

/** What a fight can do to a character. Kept as losses, so that an edited sheet leaves it as it is. */
export interface Wear {
  /** Oldest first. */
  readonly wounds: readonly Wound[];
  readonly rageHp: number;
  /** Whether a physician has helped since the character last lost HP. */
  readonly tended: boolean;
  readonly sanityLost: number;
  readonly permanentSanityLost: number;
  readonly strainEndsAt: number | null;
  readonly spellsSpent: number;
  readonly escapeSpent: boolean;
  readonly afflictions: readonly Affliction[];
  readonly abilityUses: readonly UseTally[];
}

export interface Consent {
  readonly deed: Deed;
  /** The only caster who may do it; anyone may if there is none. */
  readonly caster?: string;
}

export interface Character extends BasicCharacter<Sheet>, Wear {
  readonly skillPointsSpent: number;
  readonly items: readonly Carried[];
  /** A rest that waits for a GM to move the clock. */
  readonly rest: { readonly minutes: number; readonly endsAt: number } | null;
  readonly retired: boolean;
  readonly adapted: boolean;
  readonly diedAt: number | null;
  readonly nextSpellVetoed: boolean;
  readonly study: { readonly learn: SpellName; readonly forget?: SpellName; readonly endsAt: number } | null;
  readonly fight: string | null;
  /** The lasting effects that the character cast or bears. */
  readonly effects: readonly string[];
  readonly consents: readonly Consent[];
  readonly standingAnswers: Readonly<Partial<Record<ReactionName, StandingAnswer>>>;
}

export function newCharacter(id: string, origin: string, sheet: Sheet, hidden: boolean): Character {
  return {
    wounds: [],
    rageHp: 0,
    tended: false,
    sanityLost: 0,
    permanentSanityLost: 0,
    strainEndsAt: null,
    spellsSpent: 0,
    escapeSpent: false,
    afflictions: [],
    abilityUses: [],
    skillPointsSpent: 0,
    items: [],
    rest: null,
    retired: false,
    adapted: false,
    diedAt: null,
    nextSpellVetoed: false,
    study: null,
    fight: null,
    effects: [],
    consents: [],
    standingAnswers: {},
    // Last, since V8 gives each object that begins with a spread and then grows a layout of its own, of a kilobyte.
    ...created(id, origin, sheet, hidden),
  };
}

export const wearOf = (character: Character): EveryField<Wear> => ({
  wounds: character.wounds,
  rageHp: character.rageHp,
  tended: character.tended,
  sanityLost: character.sanityLost,
  permanentSanityLost: character.permanentSanityLost,
  strainEndsAt: character.strainEndsAt,
  spellsSpent: character.spellsSpent,
  escapeSpent: character.escapeSpent,
  afflictions: character.afflictions,
  abilityUses: character.abilityUses,
});

export const pointsOf = (wounds: readonly Wound[]): number => sum(wounds.map(({ points }) => points));

export const isDead = (character: Character): boolean => character.diedAt !== null;

export const hpOf = (character: Character): number =>
  isDead(character) ? 0 : Math.max(0, character.sheet.maxHp - pointsOf(character.wounds)) + character.rageHp;

/** A sheet whose maximum was lowered can have more wounds than HP. Closing those gives none back. */
export const excessWoundsOf = ({ wounds, sheet }: Character): number => Math.max(0, pointsOf(wounds) - sheet.maxHp);

export const witheringOf = ({ wounds }: Character): number => pointsOf(wounds.filter((wound) => wound.withering));

export const temporarySanityOf = ({ sheet, sanityLost }: Character): number => sheet.sanity - sanityLost;

export const permanentSanityOf = ({ sheet, permanentSanityLost }: Character): number =>
  Math.max(0, sheet.sanity - permanentSanityLost);

export const spellsLeftOf = ({ sheet, spellsSpent }: Character): number =>
  Math.max(0, sheet.magicalPotential - spellsSpent);

export const skillPointsLeftOf = ({ sheet, skillPointsSpent }: Character): number =>
  Math.max(0, dailySkillPoints(sheet) - skillPointsSpent);

export const hasSpentToday = ({ spellsSpent, skillPointsSpent, escapeSpent }: Character): boolean =>
  spellsSpent > 0 || skillPointsSpent > 0 || escapeSpent;
