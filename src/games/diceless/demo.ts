import type { Demo, GiveCommand } from '../../engine/index.js';

const attributes = (dex: number): object => ({ str: 11, dex, con: 12, int: 13, wis: 10, cha: 12 });
const attack = (character: string, target: string, skill?: string): object => ({
  character,
  action: 'ATTACK',
  target,
  skill,
});
const cast = (character: string, name: string, power: number, target: string): object => ({
  character,
  action: 'CAST',
  spell: { name, power, targets: [{ character: target }] },
});

/** A short evening of the diceless game, with a horror, a fight and a rest. It stops with the GM to move in another fight. */
async function play(gm: GiveCommand, maren: GiveCommand, odo: GiveCommand): Promise<void> {
  await maren('createDicelessCharacter', {
    id: 'maren',
    name: 'Maren',
    concept: 'Harbour duellist',
    attributes: attributes(15),
    combatRating: 2,
    maxHp: 3,
    sanity: 10,
    combatSkills: ['DIRTY_TRICK', 'ACROBATICS'],
    utilitySkills: ['LARCENY', 'PHYSICIAN'],
  });
  await odo('createDicelessCharacter', {
    id: 'odo',
    name: 'Odo',
    concept: 'Tide priest',
    attributes: attributes(9),
    combatRating: 1,
    maxHp: 3,
    sanity: 6,
    magicalPotential: 2,
    combatSkills: ['INTERRUPTION'],
    majorSpells: ['DAMAGE', 'WARDING'],
    utilitySkills: ['HISTORIAN', 'RESEARCH'],
  });
  await gm('createDicelessCharacter', {
    id: 'ringer',
    name: 'The Bell-ringer',
    kind: 'NPC',
    hidden: true,
    attributes: attributes(12),
    combatRating: 2,
    maxHp: 4,
    sanity: 0,
    attackDamage: 2,
  });
  await gm('loseSanity', { characters: ['maren', 'odo'], points: 2 });
  await gm('startFight', {
    id: 'belfry',
    sides: [
      { name: 'the party', fighters: ['maren', 'odo'] },
      { name: 'the deep', fighters: ['ringer'] },
    ],
  });
  await odo('declare', cast('odo', 'WARDING', 2, 'odo'));
  await gm('declare', attack('ringer', 'maren'));
  await maren('declare', attack('maren', 'ringer', 'DIRTY_TRICK'));
  await odo('declare', attack('odo', 'ringer'));
  await gm('declare', attack('ringer', 'maren'));
  await maren('declare', attack('maren', 'ringer'));
  await odo('declare', cast('odo', 'DAMAGE', 2, 'ringer'));
  await gm('declare', attack('ringer', 'odo'));
  await maren('declare', attack('maren', 'ringer'));
  await gm('useSkill', { character: 'maren', skill: 'PHYSICIAN', targets: ['maren', 'odo'] });
  await gm('rest', { characters: ['maren', 'odo'], overnight: true });
  await gm('createDicelessCharacter', {
    id: 'sexton',
    name: 'The Sexton',
    concept: 'He wants his bell back',
    kind: 'NPC',
    attributes: attributes(13),
    combatRating: 2,
    maxHp: 3,
    sanity: 4,
    combatSkills: ['DIRTY_TRICK'],
  });
  await gm('startFight', {
    id: 'crypt',
    sides: [
      { name: 'the party', fighters: ['maren', 'odo'] },
      { name: 'the crypt', fighters: ['sexton'] },
    ],
  });
  await odo('declare', attack('odo', 'sexton'));
}

export const demo: Demo = { name: 'The Drowned Bell', players: ["Maren's player", "Odo's player"], play };
