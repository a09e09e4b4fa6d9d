import { Map, type Set } from 'immutable';
import type { z } from 'zod';
import { choice, Register } from '../../../engine/index.js';
import type { RuleId } from '../catalogue/rule-id.js';
import { Attributes } from '../character/sheet.js';
import { Attribute } from '../enums.js';

/* What a GM defines for their own table. */

/** What every kind of effect has. Each kind adds its own terms. */
export interface EffectTerms {
  readonly onSelf: boolean;
}

/** The terms of one effect, under the name of its kind. */
export type AbilityEffect = Readonly<Record<string, EffectTerms>>;

export interface Described {
  readonly name: string;
  readonly description: string;
}

export const UsePeriod = choice('UsePeriod', 'What the uses of an ability are counted over.', ['FIGHT', 'DAY', 'EVER']);
export type UsePeriod = z.infer<typeof UsePeriod>;

export interface AbilityDefinition extends Described {
  readonly maxTargets: number;
  readonly limit?: { readonly uses: number; readonly per: UsePeriod };
  readonly resist?: { readonly attribute: Attribute; readonly threshold: number };
  readonly effects: readonly AbilityEffect[];
}

export interface ConditionDefinition extends Described {
  readonly eachTurn: readonly AbilityEffect[];
  readonly losesAction: boolean;
  readonly barsSkills: boolean;
  readonly barsSpells: boolean;
  readonly attributes?: Partial<Attributes>;
  readonly attackDamage: number;
}

export interface ItemDefinition extends Described {
  readonly ability?: string;
  readonly consumed: boolean;
  readonly condition?: string;
}

export type Defined<Definition> = Definition & { readonly id: string };
export type Ability = Defined<AbilityDefinition>;
export type Condition = Defined<ConditionDefinition>;
export type Item = Defined<ItemDefinition>;

/** Each has ids of its own. */
export type Shelf = 'abilities' | 'conditions' | 'items';

export interface Homebrew {
  readonly abilities: Register<Ability>;
  readonly conditions: Register<Condition>;
  readonly items: Register<Item>;
  /** Who has openly used or borne each, by `keyOf`. Whoever knows of one of them knows its name. */
  readonly shownBy: Map<string, Set<string>>;
}

export const keyOf = (shelf: Shelf, id: string): string => `${shelf} ${id}`;

export const NO_HOMEBREW: Homebrew = {
  abilities: Register.empty(),
  conditions: Register.empty(),
  items: Register.empty(),
  shownBy: Map(),
};

/** Written out, since their shapes come from the kinds of effect, which are themselves made of the game's events. */
export type DefinitionEvent = Readonly<
  { rule: RuleId } & (
    | { type: 'AbilityDefined'; ability: string; definition: AbilityDefinition }
    | { type: 'ConditionDefined'; condition: string; definition: ConditionDefinition }
    | { type: 'ItemDefined'; item: string; definition: ItemDefinition }
  )
>;
