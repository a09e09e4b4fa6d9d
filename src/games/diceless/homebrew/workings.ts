import { scoreOf } from '../character/attributes.js';
import { type DicelessDraft, refuse } from '../command.js';
import type { Combatant } from '../fight/combatant.js';
import type { Hit } from '../fight/hit.js';
import { sufferHit } from '../fight/land-hit.js';
import type { DicelessState } from '../state.js';
import { causedBy, type EffectCause } from './cause.js';
import type { Ability } from './definitions.js';
import type { EffectStep } from './effects/effect-kind.js';
import { listed, type ListedEffect } from './effects/index.js';
import type { AbilityUse } from './holdings.js';

/** One effect on its way to one character. */
export interface Working extends Pick<ListedEffect, 'kind' | 'terms'> {
  readonly target: string;
  readonly cause: EffectCause;
}

/** Fighters, targets, conditions and effects multiply, so the product has a bound of its own. */
const MOST_IN_A_TURN = 20_000;

/** Refuses a turn that is too large, before any of its work is done. */
export function refuseTooManyEffects(count: number): void {
  if (count > MOST_IN_A_TURN)
    refuse(
      'homebrew.definitions',
      `That turn would have ${count} effects, and the most is ${MOST_IN_A_TURN}. Remove conditions, or void actions.`,
    );
}

function causeOf(state: DicelessState, user: string, { id, name }: Ability): EffectCause {
  // What a hidden NPC does is seen by its effects alone.
  const names = state.characters.get(user).hidden ? {} : { ability: id, name };
  return { source: 'ABILITY', rule: 'homebrew.abilities', by: user, names };
}

/** The effects of a use, in their order, each for every target who doesn't resist. Nobody resists who is out of reach. */
export function unleash(
  draft: DicelessDraft,
  user: string,
  use: AbilityUse,
  isInReach: (character: string) => boolean,
): Working[] {
  const { state } = draft;
  const ability = state.homebrew.abilities.get(use.ability);
  const { resist, maxTargets, effects } = ability;
  const cause = causeOf(state, user, ability);
  const { targets = [] } = use;
  // The definition may have changed since the use was declared.
  const isOnUser = maxTargets === 0 && targets.length === 0;
  const struck = targets.filter((character) => {
    const isSpared = resist && isInReach(character) && scoreOf(state, character, resist.attribute) >= resist.threshold;
    if (isSpared) draft.emit({ type: 'AbilityResisted', rule: cause.rule, character, ...causedBy(cause) });
    return !isSpared;
  });
  return listed(effects).flatMap(({ kind, terms }) =>
    (terms.onSelf || isOnUser ? [user] : struck).map((target) => ({ kind, terms, target, cause })),
  );
}

/** What a fighter's conditions do to them this turn. */
export function workingsOfConditions(draft: DicelessDraft, { id: target, conditions }: Combatant): Working[] {
  return conditions.flatMap(({ condition: { id, name, eachTurn }, affliction, item }) => {
    if (item && eachTurn.length > 0)
      draft.emit({
        type: 'ItemWorked',
        rule: 'homebrew.items',
        character: target,
        item: item.id,
        name: item.name,
        condition: id,
      });
    const names = item ? {} : { condition: id, name };
    const cause: EffectCause = { source: 'CONDITION', rule: 'homebrew.conditions', by: affliction?.by, names };
    return listed(eachTurn).map(({ kind, terms }) => ({ kind, terms, target, cause }));
  });
}

export function hitIn({ kind, terms, target, cause }: Working): Hit | undefined {
  const hit = kind.hit?.(terms);
  return hit && { ...hit, rule: cause.rule, source: cause.source, target, cause: cause.names };
}

/** Works those effects that fall in a step. A hit that is worked here meets no skill. */
export function workStep(draft: DicelessDraft, workings: readonly Working[], step: EffectStep): void {
  for (const working of workings) {
    const { kind, terms, target, cause } = working;
    if (kind.step !== step) continue;
    const hit = hitIn(working);
    if (hit) sufferHit(draft, hit, cause.by);
    kind.work?.(draft, terms, target, cause);
  }
}
