import { forbid, Input } from '../../../engine/index.js';
import type { DicelessCommand } from '../command.js';
import { ForEffectInput, sameEffect } from './effect-input.js';
import { endEffect } from './lasting.js';
import { effectNamed } from './lookups.js';

@Input('Ends a lasting effect. A player can dismiss their own ward, illusion or channel; a GM can end anything.')
export class DismissEffectInput extends ForEffectInput {}

export const dismissEffect: DicelessCommand<DismissEffectInput> = {
  input: DismissEffectInput,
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
  restsOn: sameEffect,
  decide(draft, { effect }) {
    endEffect(draft, effectNamed(draft.state, effect), 'DISMISSED', 'magic.effects');
  },
};
