import type { Sight } from '../../sight.js';
import { spelledOut } from '../../wording.js';
import { powerOf, spellTold, targetsOf } from '../spells/casting.js';
import type { Option } from './options.js';

/** An option in a few words, as for a button. */
export function labelOf(option: Option, sight: Sight): string {
  if (option.command === 'react') {
    const { reaction, against, power, source } = option.input;
    return [
      spelledOut(reaction),
      power && `at power ${power}`,
      source && `from ${source}`,
      against && `against ${sight.nameOf(against)}`,
    ]
      .filter(Boolean)
      .join(' ');
  }
  const { action, target, minorSpell, spell, skill } = option.input;
  const aimedAt = spell && targetsOf(spell)[0];
  return [
    spelledOut(action),
    target && sight.nameOf(target),
    minorSpell && 'by a minor spell',
    spell && spellTold(spell.name, powerOf(spell)),
    spell?.source && `from ${spell.source}`,
    spell?.effect && `to unravel ${spell.effect}`,
    spell?.detectMagic && 'to detect magic',
    aimedAt && `on ${sight.nameOf(aimedAt)}`,
    spell?.distance && `to ${spelledOut(spell.distance).toLowerCase()}`,
    skill && `with ${spelledOut(skill)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
