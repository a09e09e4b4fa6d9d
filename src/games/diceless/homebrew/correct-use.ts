import { type Correcting, type Proposed, thoseWho, type Trim, type Trimming } from '../../../engine/index.js';
import type { DicelessState } from '../state.js';
import type { AbilityUse } from './holdings.js';

/* What a retcon can make of a use of an ability. */

/** A use without the targets who are gone or out of reach, or are more than it now takes. */
export function trimTargets<Use extends Partial<AbilityUse> & { readonly character: string }>(
  use: Use,
  trimming: Trimming<DicelessState, Use>,
): Trim<Use> | undefined {
  const { character, ability = '', targets = [] } = use;
  let room = trimming.state.homebrew.abilities.find(ability)?.maxTargets ?? 0;
  // It is now for its user alone, on whom nobody meant to turn it.
  if (room === 0 && targets.length > 0 && !targets.includes(character)) return undefined;
  const kept = thoseWho(targets, trimming, (target) => trimming.allows({ ...use, targets: [target] }) && room-- > 0);
  return { input: kept.leftOut.length > 0 ? { ...use, targets: kept.input } : use, leftOut: kept.leftOut };
}

export const nameOfAbility = ({ homebrew }: DicelessState, id: string): string =>
  homebrew.abilities.find(id)?.name ?? `"${id}"`;

/** A use that has one target, aimed at each of these instead. */
export function* aimedElsewhere<Use extends Partial<AbilityUse> & { readonly character: string }>(
  use: Use,
  others: Iterable<string>,
  told: Omit<Correcting<DicelessState, never>, 'given'>,
): Generator<Proposed<Use>> {
  const { character, ability, targets = [] } = use;
  if (ability === undefined || targets.length !== 1) return;
  for (const other of others) {
    if (other === targets[0]) continue;
    const label = `${told.nameOf(character)} uses ${nameOfAbility(told.state, ability)} on ${told.nameOf(other)} instead`;
    yield { kind: 'RETARGET', character, label, change: { instead: { ...use, targets: [other] } } };
  }
}
