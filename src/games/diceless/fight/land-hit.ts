import { sum } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import type { HpLoss } from '../character/wound-events.js';
import { hpLoss } from '../character/wounds.js';
import type { Attack, CombatSkill } from '../combat-skills/combat-skill.js';
import { FURY_DAMAGE } from '../combat-skills/rage.js';
import type { DicelessDraft } from '../command.js';
import { type Combatant, combatantIn, isFurious, isHeldOff } from './combatant.js';
import { isStanding } from './fight.js';
import { endWards } from './guard.js';
import type { Hit, HitSplit } from './hit.js';
import { fightOf, findFighter } from './lookups.js';

export function hitOf(attack: Attack, skill: CombatSkill | undefined): Hit {
  const { user, target, move } = attack;
  const { weapon, attackDamage } = user.sheet;
  const ofConditions = sum(user.conditions.map(({ condition }) => condition.attackDamage));
  const plain: Hit = {
    rule: move.minorSpell ? 'fight.minor-spell' : 'fight.attack',
    target: target.id,
    source: move.minorSpell ? 'MINOR_SPELL' : 'WEAPON',
    points: Math.max(0, attackDamage + ofConditions) + (isFurious(user) ? FURY_DAMAGE : 0),
    passing: 0,
    twoHanded: weapon.twoHanded && !move.minorSpell,
    severity: weapon.blunt && !move.minorSpell ? 'BLUNT' : 'SERIOUS',
  };
  return skill?.strike ? { ...plain, ...skill.strike(plain, attack), rule: skill.rule } : plain;
}

interface Toll extends Omit<HpLoss, 'character'> {
  readonly guard: number;
  readonly overkill?: number;
}

/** What a hit really takes of a character who has so much Guard up. */
function tollOf(hit: Hit, target: Character, guardUp: number, defended?: Partial<HitSplit>): Toll {
  const { points, passing, severity } = hit;
  const guard = Math.min(points - passing, guardUp);
  const split: HitSplit = { guard, overflow: points - passing - guard, passing, ...defended };
  const loss = hpLoss(target, split.overflow + split.passing);
  const overkill = split.overflow + split.passing - loss.hp;
  return { guard: split.guard, ...loss, severity, ...(overkill > 0 && { overkill }) };
}

/** Lands a hit that a fighter declared. */
export function landHit(draft: DicelessDraft, attacker: Combatant, hit: Hit, defence: CombatSkill | undefined): void {
  const { rule, source, points, cause } = hit;
  const target = combatantIn(draft.state, draft.state.fights.get(attacker.fight.id), hit.target);
  const blow = { fight: target.fight.id, character: target.id, attacker: attacker.id, source, ...cause };
  if (!isStanding(target.fighter)) {
    draft.emit({ type: 'HitMissed', rule: 'fight.turn', ...blow, reason: 'TARGET_GONE', prevented: points });
  } else if (isHeldOff(attacker)) {
    draft.emit({ type: 'HitMissed', rule: 'skill.longer-reach', ...blow, reason: 'HELD_OFF', prevented: points });
  } else {
    const toll = tollOf(hit, target.character, target.fighter.guard, defence?.defend?.(hit, target));
    const prevented = points - toll.guard - toll.hp - (toll.overkill ?? 0);
    draft.emit({
      type: 'HitLanded',
      rule,
      ...blow,
      ...toll,
      ...(prevented > 0 && { prevented, preventedBy: defence?.id }),
    });
    if (toll.guard > 0 && toll.guard === target.fighter.guard) endWards(draft, target.id, 'USED');
  }
}

/** Lands a hit that no skill bears on: a condition's, or any outside a fight, where there is no Guard either. */
export function sufferHit(draft: DicelessDraft, hit: Hit, attacker: string | undefined): void {
  const { state } = draft;
  const { rule, source, target: character, cause } = hit;
  const [fight, guardUp] = [fightOf(state, character)?.id, findFighter(state, character)?.guard ?? 0];
  const blow = { rule, character, source, ...cause, ...tollOf(hit, state.characters.get(character), guardUp) };
  // The table sees a HitLanded only if it knows of the attacker.
  if (fight !== undefined && attacker !== undefined && !state.characters.get(attacker).hidden)
    draft.emit({ type: 'HitLanded', ...blow, fight, attacker });
  else draft.emit({ type: 'HitSuffered', ...blow, fight, attacker });
  if (blow.guard > 0 && blow.guard === guardUp) endWards(draft, character, 'USED');
}
