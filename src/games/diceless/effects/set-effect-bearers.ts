import { gmOnly, Id, Input, ofAnyCharacters, trimList } from '../../../engine/index.js';
import { isAlive, theLiving } from '../character/living.js';
import { type DicelessCommand, refuse } from '../command.js';
import { ForEffectInput, sameEffect } from './effect-input.js';
import { setBearers } from './lasting.js';
import { effectNamed } from './lookups.js';

@Input('Says who now holds an enchanted item, or is in an enchanted place or a Chaos Storm. For GMs only.')
export class SetEffectBearersInput extends ForEffectInput {
  @Id('All its bearers from now on.', ofAnyCharacters) bearers!: readonly string[];
}

export const setEffectBearers: DicelessCommand<SetEffectBearersInput> = {
  input: SetEffectBearersInput,
  characters: ({ bearers }) => bearers,
  authorize: gmOnly('say who holds an item, or who is in a place or a storm'),
  isReadable: () => false,
  restsOn: sameEffect,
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
  trim: trimList('bearers', isAlive, 0),
};
