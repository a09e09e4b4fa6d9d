import type { CombatSkillRule } from '../catalogue/rule-id.js';
import { ATTRIBUTE_KEYS, type Sheet } from '../character/sheet.js';
import type { DicelessDraft } from '../command.js';
import type { Action, Attribute } from '../enums.js';
import type { Combatant } from '../fight/combatant.js';
import type { Move } from '../fight/fight.js';
import type { Hit, HitSplit } from '../fight/hit.js';
import { HouseRules } from '../rulings/house-rules.js';
import type { Cast } from '../spells/cast.js';
import type { CombatSkillName } from './names.js';

/** A declaration as it will be carried out, with its fighters as they stand at the start of the turn. */
export interface Play {
  readonly user: Combatant;
  readonly move: Move;
  readonly skill?: CombatSkill;
  /** Who is attacked, and what they declared. */
  readonly target?: Combatant;
  readonly targetsMove?: Move;
  readonly cast?: Cast;
}

export interface Attack extends Play {
  readonly target: Combatant;
}

export interface Requirement {
  readonly text: string;
  isMet(sheet: Sheet): boolean;
}

/**
 * A combat skill, whole. `fight/resolve-turn.ts` calls the hooks, in the order in which they stand here.
 * Their fighters are as they stood at the start of the turn, except the defender of `defend`.
 */
export interface CombatSkill {
  readonly id: CombatSkillName;
  readonly rule: CombatSkillRule;
  readonly name: string;
  readonly description: string;
  readonly ruling?: string;
  /** Checked on the sheet, and again on use. */
  readonly requires: readonly Requirement[];
  /** The actions that it can be declared with; none for a skill that is only a reaction. */
  readonly goesWith: readonly Action[];
  /** The house rule under which it goes only with a pass. */
  readonly takesTheTurnUnder?: keyof HouseRules;
  /** The house rule under which it can be declared on a turn 0. */
  readonly comesFirstUnder?: keyof HouseRules;
  readonly needsWeapon?: true;
  readonly needsNoSanity?: true;
  /** Its attack deals no damage, even if the skill is countered. */
  readonly dealsNoDamage?: true;
  readonly reaction?: {
    readonly needsTurnsSkill: boolean;
    /** Whether it cancels the skill of this attack on its user. */
    answers?(attack: Attack): boolean;
  };

  /** Why it can't be declared. */
  objection?(user: Combatant): string | undefined;
  objectionToTarget?(user: Combatant, target: Combatant): string | undefined;
  whenSpent?(draft: DicelessDraft, user: string): void;

  /** Whether what its target declared cancels it. */
  cancelsOut?(attack: Attack): boolean;
  escape?(draft: DicelessDraft, user: Combatant, target: Combatant): void;
  gain?(draft: DicelessDraft, user: Combatant, target: Combatant): void;
  breakGuard?(draft: DicelessDraft, user: Combatant, target: Combatant): void;
  /** How it changes its user's hit. */
  strike?(hit: Hit, attack: Attack): Partial<Hit>;
  /** How it changes where the points of a hit on its user go. */
  defend?(hit: Hit, defender: Combatant): Partial<HitSplit>;
  /** Starts what lasts into the next turn. */
  linger?(draft: DicelessDraft, user: Combatant, target: Combatant): void;
}

export const ANY_ACTION: readonly Action[] = ['ATTACK', 'CAST', 'ABILITY', 'PASS'];

export const atLeast = (attribute: Attribute, score: number): Requirement => ({
  text: `${attribute} ${score} or more`,
  isMet: ({ attributes }) => attributes[ATTRIBUTE_KEYS[attribute]] >= score,
});

export const noHeavyArmor: Requirement = { text: 'no heavy armor', isMet: ({ heavyArmor }) => !heavyArmor };

export const unlessShielded =
  (skill: string) =>
  (_user: Combatant, target: Combatant): string | undefined =>
    target.holdsShield ? `${skill} doesn't work on ${target.name}, who holds a shield.` : undefined;

export const unlessGuardIsDown =
  (skill: string) =>
  (user: Combatant): string | undefined =>
    user.fighter.guard === 0 ? `${skill} needs a Guard, and ${user.name}'s is down.` : undefined;
