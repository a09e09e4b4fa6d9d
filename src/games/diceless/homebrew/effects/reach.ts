import { picked } from '../../../../engine/index.js';
import type { Ability, Condition, Homebrew } from '../definitions.js';
import { listed, type ListedEffect } from './index.js';

/** Each condition that these effects apply, and those that the conditions apply in their turn. */
export function conditionsReachedBy({ conditions }: Homebrew, effects: readonly ListedEffect[]): Set<string> {
  const appliedBy = (some: readonly ListedEffect[]): string[] =>
    picked(some, ({ kind, terms }) => kind.conditionIn?.(terms));
  const reached = new Set(appliedBy(effects));
  for (const id of reached)
    for (const next of appliedBy(listed(conditions.find(id)?.eachTurn ?? []))) reached.add(next);
  return reached;
}

const isAnyHarmful = (effects: readonly ListedEffect[]): boolean =>
  effects.some(({ kind, terms }) => kind.hinders(terms));

const isHindrance = ({ losesAction, barsSkills, barsSpells, attributes, attackDamage, eachTurn }: Condition): boolean =>
  losesAction ||
  barsSkills ||
  barsSpells ||
  [attackDamage, ...Object.values(attributes ?? {})].some((shift) => shift < 0) ||
  isAnyHarmful(listed(eachTurn));

/** Whether an ability does its targets any harm, at once or through a condition. */
export function hindersTargets(homebrew: Homebrew, { effects }: Ability): boolean {
  const onTargets = listed(effects).filter(({ terms }) => !terms.onSelf);
  return (
    isAnyHarmful(onTargets) ||
    [...conditionsReachedBy(homebrew, onTargets)].some((id) => isHindrance(homebrew.conditions.get(id)))
  );
}
