import { forbid, gmOnly } from '../../../engine/index.js';
import { theLiving } from '../character/fates.js';
import { type DicelessCommand, refuse } from '../command.js';
import { type Effect, effectNamed } from './effect.js';
import { endEffect, setBearers } from './lasting.js';

export interface NewEnchantment extends Pick<Effect, 'description' | 'power' | 'grant' | 'shifts' | 'bearers'> {
  readonly name: string;
}

export const enchant: DicelessCommand<NewEnchantment> = {
  characters: ({ bearers }) => bearers,
  authorize: gmOnly('give magic to an item or a place'),
  refusesOpenly: true,
  isReadable: () => false,
  decide(draft, { bearers, name, description, power, grant, shifts }) {
    const effect = draft.entry.id;
    draft.emit({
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
      draft,
      effectNamed(draft.state, effect),
      theLiving(draft.state, bearers).map(({ id }) => id),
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
  decide(draft, { effect: id, bearers }) {
    const effect = effectNamed(draft.state, id);
    if (effect.kind !== 'ENCHANTMENT' && effect.kind !== 'CHAOS_STORM') {
      refuse('magic.effects', 'Only an enchantment or a Chaos Storm can change its bearers.');
    }
    setBearers(
      draft,
      effect,
      theLiving(draft.state, bearers).map((bearer) => bearer.id),
    );
  },
};

export const dismissEffect: DicelessCommand<ForEffect> = {
  characters: () => [],
  authorize(state, { effect: id }, actor) {
    if (actor.role === 'GM') return;
    const { kind, caster } = effectNamed(state, id, actor);
    const isTheirOwn = caster !== undefined && state.characters.get(caster).sheet.owner === actor.id;
    if (!isTheirOwn || kind === 'CHAOS_STORM' || kind === 'ATTUNEMENT')
      forbid('A player can dismiss only their own ward, illusion or channel.', 'magic.effects');
  },
  // Only the events tell whether the viewer knows of the effect.
  isReadable: () => false,
  decide(draft, { effect }) {
    endEffect(draft, effectNamed(draft.state, effect), 'DISMISSED', 'magic.effects');
  },
};
