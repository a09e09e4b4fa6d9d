import { noSuch } from '../../refusal.js';
import { forbid, gmOnly } from '../../rights.js';
import { theLiving } from '../character/fates.js';
import { refuse, type DicelessCommand } from '../command.js';
import type { DicelessState } from '../state.js';
import { isOpenEffect, type Effect } from './effect.js';
import { endEffect, setBearers } from './lasting.js';

function effectNamed(state: DicelessState, id: string): Effect {
  const effect = state.effects.get(id);
  if (!effect) throw noSuch('lasting effect', id);
  return effect;
}

export interface NewEnchantment extends Pick<Effect, 'description' | 'power' | 'grant' | 'shifts' | 'bearers'> {
  readonly name: string;
}

export const enchant: DicelessCommand<NewEnchantment> = {
  characters: ({ bearers }) => bearers,
  authorize: gmOnly('give magic to an item or a place'),
  isReadable: () => false,
  decide(outcome, { bearers, name, description, power, grant, shifts }) {
    const effect = outcome.entry.id;
    outcome.emit({
      type: 'EnchantmentMade',
      rule: 'magic.enchantments',
      effect,
      name,
      description,
      power,
      grant,
      shifts,
    });
    setBearers(
      outcome,
      effectNamed(outcome.state, effect),
      theLiving(outcome.state, bearers).map(({ id }) => id),
    );
  },
};

export interface ForEffect {
  readonly effect: string;
}

export interface NewBearers extends ForEffect {
  readonly bearers: readonly string[];
}

export const setEffectBearers: DicelessCommand<NewBearers> = {
  characters: ({ bearers }) => bearers,
  authorize: gmOnly('say who holds an item, or who is in a place or a storm'),
  isReadable: () => false,
  decide(outcome, { effect: id, bearers }) {
    const effect = effectNamed(outcome.state, id);
    if (effect.kind !== 'ENCHANTMENT' && effect.kind !== 'CHAOS_STORM') {
      refuse('magic.effects', 'Only an enchantment or a Chaos Storm can change its bearers.');
    }
    setBearers(
      outcome,
      effect,
      theLiving(outcome.state, bearers).map((bearer) => bearer.id),
    );
  },
};

export const dismissEffect: DicelessCommand<ForEffect> = {
  characters: () => [],
  authorize(state, { effect: id }, actor) {
    if (actor.role === 'GM') return;
    const effect = state.effects.get(id);
    const caster = effect?.caster === undefined ? undefined : state.characters.get(effect.caster);
    if (!effect || !isOpenEffect(effect) || caster?.hidden) throw noSuch('lasting effect', id);
    const isDismissible = effect.kind !== 'CHAOS_STORM' && effect.kind !== 'ATTUNEMENT';
    if (!isDismissible || caster?.sheet.owner !== actor.id)
      forbid('A player can dismiss only their own ward, illusion or channel.', 'magic.effects');
  },
  isReadable: () => true,
  decide(outcome, { effect }) {
    endEffect(outcome, effectNamed(outcome.state, effect), 'DISMISSED', 'magic.effects');
  },
};
