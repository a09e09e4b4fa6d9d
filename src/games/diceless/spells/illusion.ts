import { hpOf } from '../character/character.js';
import type { DicelessDraft } from '../command.js';
import { beginEffect, endEffect } from '../effects/lasting.js';
import { effectsBy } from '../effects/lookups.js';
import { isSparring } from '../fight/lookups.js';
import { HIGHEST_POWER, powerOf, targetsOf } from './casting.js';
import { type MajorSpell, MINUTES_A_POINT } from './major-spell.js';

export const illusion: MajorSpell = {
  rule: 'spell.illusion',
  name: 'Illusion',
  description:
    'Deceives the senses for 10 minutes for each point of power: about one person, about them and what is near, or in a whole room.',
  speciality: 'makes the illusion of a room last until its caster falls unconscious.',
  ruling: 'A caster at 0 HP is unconscious.',
  step: 'EFFECTS',
  aim: (spell) => ({ fewest: 0, most: powerOf(spell) < HIGHEST_POWER ? 1 : Infinity }),
  work(draft, cast) {
    const minutes = cast.spell.special ? undefined : MINUTES_A_POINT * powerOf(cast.spell);
    beginEffect(draft, cast, 'spell.illusion', { kind: 'ILLUSION', bearers: targetsOf(cast.spell), minutes });
  },
};

export function dropIllusionsIfUnconscious(draft: DicelessDraft, id: string): void {
  const caster = draft.state.characters.get(id);
  if (hpOf(caster) > 0 || isSparring(draft.state, id)) return;
  for (const effect of effectsBy(draft.state, caster, 'ILLUSION')) {
    if (effect.endsAt === null) endEffect(draft, effect, 'CASTER_FELL', 'spell.illusion');
  }
}
