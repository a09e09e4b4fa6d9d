import type { DicelessDraft, Verdict } from '../command.js';
import type { DicelessState } from '../state.js';
import type { CastAttempt } from './cast.js';
import { type Casting, type Donation, powerOf } from './casting.js';
import { objectionToCaster } from './legal-casts.js';

/** How Chaos is cast against another spell. */
export interface Counter {
  readonly power: number;
  readonly channel?: readonly Donation[];
  readonly source?: string;
}

export const counterspell = ({ power, channel = [], source }: Counter): Casting => ({
  name: 'CHAOS',
  power,
  special: false,
  targets: [],
  channel,
  source,
});

export function objectionToCounter(state: DicelessState, chaos: CastAttempt, against: Casting): Verdict {
  if (against.special) return { rule: 'magic.speciality', message: "Chaos can't counter a speciality." };
  if (powerOf(chaos.spell) < powerOf(against))
    return { rule: 'spell.chaos', message: `It takes Chaos at power ${powerOf(against)} to counter that spell.` };
  return objectionToCaster(state, chaos);
}

export function cancelSpell(
  draft: DicelessDraft,
  { caster, spell }: CastAttempt,
  by: string,
  counter: 'INTERRUPTION' | 'CHAOS',
): void {
  const rule = counter === 'CHAOS' ? 'spell.chaos' : 'skill.interruption';
  draft.emit({
    type: 'SpellCountered',
    rule,
    character: caster,
    spell: spell.name,
    power: powerOf(spell),
    by,
    counter,
  });
}
