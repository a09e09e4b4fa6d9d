import type { RuleId } from '../catalogue/rule-id.js';
import type { Outcome } from '../command.js';
import { shiftGuard } from '../fight/guard.js';
import { HIGHEST_POWER, powerOf, type Cast } from '../spells/casting.js';
import type { Effect } from './effect.js';
import type { EffectEnding } from './events.js';

interface NewEffect extends Pick<Effect, 'kind' | 'bearers' | 'guard'> {
  readonly minutes?: number;
}

export function beginEffect(outcome: Outcome, { id, caster, spell }: Cast, rule: RuleId, effect: NewEffect): void {
  const power = Math.min(powerOf(spell), HIGHEST_POWER);
  outcome.emit({
    type: 'EffectBegan',
    rule,
    character: caster,
    effect: id,
    ...effect,
    power,
    description: spell.description,
  });
}

export function setBearers(
  outcome: Outcome,
  { id: effect, name = 'the Chaos Storm', bearers, kind }: Effect,
  next: readonly string[],
): void {
  const rule = kind === 'CHAOS_STORM' ? 'spell.chaos' : 'magic.enchantments';
  for (const character of bearers.filter((bearer) => !next.includes(bearer)))
    outcome.emit({ type: 'EffectLeft', rule, character, effect, name });
  for (const character of next.filter((bearer) => !bearers.includes(bearer)))
    outcome.emit({ type: 'EffectEntered', rule, character, effect, name });
}

export function endEffect(outcome: Outcome, effect: Effect, ending: EffectEnding, rule: RuleId): void {
  const { id, kind, caster, bearers, guard, name = '' } = effect;
  const character = kind === 'WARD' ? bearers[0] : caster;
  if (character === undefined) {
    setBearers(outcome, effect, []);
    outcome.emit({ type: 'EnchantmentEnded', rule, effect: id, name, ending });
    return;
  }
  outcome.emit({ type: 'EffectEnded', rule, character, effect: id, kind, ending });
  if (guard) shiftGuard(outcome, character, -guard, rule);
}

/** Ends the effects whose time is up, the earliest first. A fighter's ward lasts through the fight. */
export function expireEffects(outcome: Outcome): void {
  const { clock, effects, characters } = outcome.state;
  const guardsAFighter = ({ kind, bearers }: Effect): boolean =>
    kind === 'WARD' && bearers.some((id) => characters.get(id).fight !== null);
  const due = effects
    .valueSeq()
    .filter((effect) => effect.endsAt !== null && effect.endsAt <= clock && !guardsAFighter(effect));
  for (const effect of due.sortBy(({ endsAt }) => endsAt)) endEffect(outcome, effect, 'EXPIRED', 'magic.effects');
}
