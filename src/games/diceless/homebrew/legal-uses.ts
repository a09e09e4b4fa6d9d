import { counted, firstRepeated } from '../../../engine/index.js';
import { type Character, hpOf, isDead } from '../character/character.js';
import type { Verdict } from '../command.js';
import { fighterIn, isStanding } from '../fight/fight.js';
import { fightOf, isSparring } from '../fight/lookups.js';
import type { DicelessState } from '../state.js';
import { type AbilitySource, sourceFor, usesLeftOf } from './ability-sources.js';
import { objectionToActing } from './conditions-in-force.js';
import { type Ability, UsePeriod } from './definitions.js';
import { listed } from './effects/index.js';
import type { AbilityUse } from './holdings.js';

const wrong = (message: string): Verdict => ({ rule: 'homebrew.abilities', message });

const PERIOD_TOLD: Record<UsePeriod, string> = { FIGHT: ' in this fight', DAY: ' today', EVER: '' };

export const needsTarget = ({ maxTargets, effects }: Ability): boolean =>
  maxTargets > 0 && listed(effects).some(({ terms }) => !terms.onSelf);

/** Why a character can't use an ability that they have, whoever it is aimed at. */
export function objectionToSource(state: DicelessState, user: Character, { ability, item }: AbilitySource): Verdict {
  const { name } = user.sheet;
  if (hpOf(user) === 0) return wrong(`${name} is at 0 HP, and can use no ability.`);
  if (ability.limit && usesLeftOf(state, user, ability) === 0)
    return wrong(`${name} has no use of ${ability.name} left${PERIOD_TOLD[ability.limit.per]}.`);
  if (item?.consumed && isSparring(state, user.id))
    return { rule: 'fight.sparring', message: `${item.name} would be used up, which sparring doesn't allow.` };
  return objectionToActing(state, user, 'losesAction');
}

/** What anyone can see is wrong with the targets of a use. */
export function objectionToReach(state: DicelessState, user: Character, targets: readonly string[]): Verdict {
  if (firstRepeated(targets) !== undefined) return wrong('A target is named twice.');
  const fight = fightOf(state, user.id);
  for (const target of targets.map((id) => state.characters.get(id))) {
    const { name } = target.sheet;
    const fighter = fight && fighterIn(fight, target.id);
    if (isDead(target)) return wrong(`${name} is dead.`);
    if (fight && !(fighter && isStanding(fighter))) return wrong(`${name} is not standing in this fight.`);
    if (!fight && target.fight !== null) return wrong(`${name} is in a fight, out of reach of those who are not.`);
  }
  return undefined;
}

function objectionToCount(ability: Ability, targets: readonly string[]): Verdict {
  const { name, maxTargets } = ability;
  if (targets.length === 0 && needsTarget(ability)) return wrong(`${name} needs a target.`);
  if (targets.length <= maxTargets) return undefined;
  return wrong(
    maxTargets === 0
      ? `${name} is for its user alone, and takes no target.`
      : `${name} reaches ${counted(maxTargets, 'target')} at most.`,
  );
}

/** The one judge of uses, in a fight and outside one. An ability that its user lacks is refused as one that doesn't exist. */
export function objectionToUse(state: DicelessState, user: Character, use: AbilityUse): Verdict {
  const { ability, item, targets = [] } = use;
  const source = sourceFor(state, user, use);
  if (!source)
    return wrong(
      `${user.sheet.name} has no ability "${ability}"${item === undefined ? '' : ` from an item "${item}"`}.`,
    );
  return (
    objectionToSource(state, user, source) ??
    objectionToCount(source.ability, targets) ??
    objectionToReach(state, user, targets)
  );
}
