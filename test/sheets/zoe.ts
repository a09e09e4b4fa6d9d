import { readFileSync } from 'node:fs';

export const fixture = (name) => readFileSync(`test/sheets/fixtures/${name}.txt`, 'utf8');

export const FORM = fixture('form');

/** What every fixture says. */
export const ZOE = {
  name: 'Zoë O’Hare',
  attributes: { str: 13, dex: 12, con: 14, int: 11, wis: 10, cha: 8 },
  combatRating: 2,
  maxHp: 4,
  sanity: 7,
  magicalPotential: 1,
  combatSkills: ['LONGER_REACH', 'COVER_UP'],
  majorSpells: ['HEALING'],
  utilitySkills: ['HUNTERS_INSTINCTS', 'MECHANIC'],
  weapon: { twoHanded: true, ranged: false, blunt: false },
  heavyArmor: true,
  shield: false,
};

/** The form, with the line that begins so replaced. */
export function formWith(start, line) {
  const lines = FORM.split('\n');
  return lines
    .with(
      lines.findIndex((old) => old.startsWith(start)),
      line,
    )
    .join('\n');
}
