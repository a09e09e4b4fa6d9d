import { hpLoss } from '../character/wounds.js';
import type { Attack, CombatSkill } from '../combat-skills/combat-skill.js';
import { FURY_DAMAGE } from '../combat-skills/rage.js';
import type { DicelessDraft } from '../command.js';
import { type Combatant, combatantIn, isFurious, isHeldOff } from './combatant.js';
import { isStanding } from './fight.js';
import { endWards } from './guard.js';
import type { Hit, HitSplit } from './hit.js';

export function hitOf(attack: Attack, skill: CombatSkill | undefined): Hit {
  const { user, target, move } = attack;
  const { weapon, attackDamage } = user.sheet;
  const plain: Hit = {
    rule: move.minorSpell ? 'fight.minor-spell' : 'fight.attack',
    target: target.id,
    source: move.minorSpell ? 'MINOR_SPELL' : 'WEAPON',
    points: attackDamage + (isFurious(user) ? FURY_DAMAGE : 0),
    passing: 0,
    twoHanded: weapon.twoHanded && !move.minorSpell,
    severity: weapon.blunt && !move.minorSpell ? 'BLUNT' : 'SERIOUS',
  };
  return skill?.strike ? { ...plain, ...skill.strike(plain, attack), rule: skill.rule } : plain;
}

export function landHit(draft: DicelessDraft, attacker: Combatant, hit: Hit, defence: CombatSkill | undefined): void {
  const { rule, source, points, passing, severity } = hit;
  const target = combatantIn(draft.state, draft.state.fights.get(attacker.fight.id), hit.target);
  const blow = { fight: target.fight.id, character: target.id, attacker: attacker.id, source };
  if (!isStanding(target.fighter)) {
    draft.emit({ type: 'HitMissed', rule: 'fight.turn', ...blow, reason: 'TARGET_GONE', prevented: points });
  } else if (isHeldOff(attacker)) {
    draft.emit({ type: 'HitMissed', rule: 'skill.longer-reach', ...blow, reason: 'HELD_OFF', prevented: points });
  } else {
    const guard = Math.min(points - passing, target.fighter.guard);
    const whole: HitSplit = { guard, overflow: points - passing - guard, passing };
    const split = { ...whole, ...defence?.defend?.(hit, target) };
    const loss = hpLoss(target.character, split.overflow + split.passing);
    const overkill = split.overflow + split.passing - loss.hp;
    const prevented = points - split.guard - loss.hp - overkill;
    draft.emit({
      type: 'HitLanded',
      rule,
      ...blow,
      guard: split.guard,
      ...loss,
      severity,
      ...(prevented > 0 && { prevented, preventedBy: defence?.id }),
      ...(overkill > 0 && { overkill }),
    });
    if (split.guard > 0 && split.guard === target.fighter.guard) endWards(draft, target.id, 'USED');
  }
}
