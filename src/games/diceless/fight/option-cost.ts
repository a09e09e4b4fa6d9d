import type { z } from 'zod';
import { Draft, flag, shape, whole } from '../../../engine/index.js';
import { hpOf, permanentSanityOf, temporarySanityOf } from '../character/character.js';
import { dicelessEvents } from '../event-book.js';
import { type Casting, powerOf } from '../spells/casting.js';
import { counterspell } from '../spells/counter.js';
import { payFor } from '../spells/payment.js';
import type { DicelessState } from '../state.js';
import type { Option } from './option.js';

export const SpellCost = shape('SpellCost', 'What a spell would cost its caster as they now stand, with no donor.', {
  temporarySanity: whole('The temporary Sanity that it takes.'),
  permanentSanity: whole('The permanent Sanity that it takes.'),
  withering: whole('The HP that it withers.'),
  beginsStrain: flag('Whether it begins a week of strain, or begins it again.'),
  fails: flag('Whether it would wither more HP than the caster has, and so fail for free.'),
});
export type SpellCost = z.infer<typeof SpellCost>;

/** The price is paid on a draft that is thrown away, so it can't differ from the real one. */
function costOf(state: DicelessState, caster: string, spell: Casting): SpellCost {
  const draft = new Draft(dicelessEvents, state, { id: 'cost', time: '' });
  const fails = !payFor(draft, { caster, spell });
  const [before, after] = [state.characters.get(caster), draft.state.characters.get(caster)];
  return {
    temporarySanity: temporarySanityOf(before) - temporarySanityOf(after),
    permanentSanity: permanentSanityOf(before) - permanentSanityOf(after),
    withering: hpOf(before) - hpOf(after),
    beginsStrain: draft.events.some(({ type }) => type === 'StrainBegan'),
    fails,
  };
}

function spellIn({ command, input }: Option): Casting | undefined {
  if (command === 'declare') return input.spell;
  return input.power === undefined ? undefined : counterspell({ power: input.power });
}

/** Prices one caster's options. There can be thousands, and only their power tells them apart. */
export function costsFor(state: DicelessState, caster: string): (option: Option) => SpellCost | null {
  const byPower = new Map<number, SpellCost>();
  return (option) => {
    const spell = spellIn(option);
    if (!spell) return null;
    const cost = byPower.get(powerOf(spell)) ?? costOf(state, caster, spell);
    byPower.set(powerOf(spell), cost);
    return cost;
  };
}
