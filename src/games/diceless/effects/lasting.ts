import type { RuleId } from '../catalogue/rule-id.js';
import type { DicelessDraft } from '../command.js';
import { shiftGuard } from '../fight/guard.js';
import type { Cast } from '../spells/cast.js';
import { HIGHEST_POWER, powerOf } from '../spells/casting.js';
import type { Effect } from './effect.js';
import type { EffectEnding } from './events.js';

interface NewEffect extends Pick<Effect, 'kind' | 'bearers' | 'guard'> {
  readonly minutes?: number;
}

export function beginEffect(draft: DicelessDraft, { id, caster, spell }: Cast, rule: RuleId, effect: NewEffect): void {
  const power = Math.min(powerOf(spell), HIGHEST_POWER);
  draft.emit({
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
  draft: DicelessDraft,
  { id: effect, name = 'the Chaos Storm', bearers, kind }: Effect,
  next: readonly string[],
): void {
  const rule = kind === 'CHAOS_STORM' ? 'spell.chaos' : 'magic.enchantments';
  for (const character of bearers.filter((bearer) => !next.includes(bearer)))
    draft.emit({ type: 'EffectLeft', rule, character, effect, name });
  for (const character of next.filter((bearer) => !bearers.includes(bearer)))
    draft.emit({ type: 'EffectEntered', rule, character, effect, name });
}

export function endEffect(draft: DicelessDraft, effect: Effect, ending: EffectEnding, rule: RuleId): void {
  const { id, kind, caster, bearers, guard, name = '' } = effect;
  const character = kind === 'WARD' ? bearers[0] : caster;
  if (character === undefined) {
    setBearers(draft, effect, []);
    draft.emit({ type: 'EnchantmentEnded', rule, effect: id, name, ending });
    return;
  }
  draft.emit({ type: 'EffectEnded', rule, character, effect: id, kind, ending });
  if (guard) shiftGuard(draft, character, -guard, rule);
}

/** Ends the effects whose time is up, the earliest first. A fighter's ward lasts through the fight. */
export function expireEffects(draft: DicelessDraft): void {
  const { clock, effects, characters } = draft.state;
  const guardsAFighter = ({ kind, bearers }: Effect): boolean =>
    kind === 'WARD' && bearers.some((id) => characters.get(id).fight !== null);
  const due = effects
    .valueSeq()
    .filter((effect) => effect.endsAt !== null && effect.endsAt <= clock && !guardsAFighter(effect));
  for (const effect of due.sortBy(({ endsAt }) => endsAt)) endEffect(draft, effect, 'EXPIRED', 'magic.effects');
}
