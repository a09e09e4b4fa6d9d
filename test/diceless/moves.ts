/* Declarations, spells and sheets in a few words. */

export const attack = (character: string, target: string, skill?: string) => ({
  character,
  action: 'ATTACK',
  target,
  skill,
});
export const pass = (character: string, skill?: string) => ({ character, action: 'PASS', skill });
export const giveUp = (character: string) => ({ character, action: 'YIELD' });
export const cast = (character: string, spell: object, skill?: string) => ({ character, action: 'CAST', spell, skill });
export const minorSpell = (character: string, target: string, skill?: string) => ({
  ...attack(character, target, skill),
  minorSpell: true,
});

const aimedAt = (targets: string[]) => targets.map((character) => ({ character }));
export const spell = (name: string, power: number, ...targets: string[]) => ({
  name,
  power,
  targets: aimedAt(targets),
});
export const speciality = (name: string, ...targets: string[]) => ({ name, special: true, targets: aimedAt(targets) });

/** Targets or donors, from their points by id. */
export const shares = (byId: Record<string, number>) =>
  Object.entries(byId).map(([character, points]) => ({ character, points }));

export const knows = (...combatSkills: string[]) => ({ combatSkills });
export const mage = (...majorSpells: string[]) => ({ magicalPotential: 3, majorSpells, sanity: 12 });
export const brute = (attackDamage: number) => ({ kind: 'NPC', attackDamage });
export const TWO_HANDED = { weapon: { twoHanded: true } };
