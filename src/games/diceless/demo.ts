import { z } from 'zod';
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

const speech = (character: string, text: string): object => ({ kind: 'SPEECH', character, text });

const Played = z.object({ entry: z.object({ id: z.string() }) });

interface Seats {
  readonly gm: GiveCommand;
  readonly maren: GiveCommand;
  readonly odo: GiveCommand;
}

async function prepare({ gm, maren, odo }: Seats): Promise<void> {
  await gm('defineCondition', {
    id: 'brine',
    name: 'Brine poison',
    description: 'Salt water rises in the lungs.',
    eachTurn: [{ hit: { points: 1, passesGuard: true } }],
  });
  await gm('defineAbility', {
    id: 'toll',
    name: 'Drowning toll',
    description: 'The bell sounds, and whoever is slow to stop their ears tastes the sea.',
    maxTargets: 2,
    limit: { uses: 1, per: 'FIGHT' },
    resist: { attribute: 'DEX', threshold: 14 },
    effects: [{ sanity: { points: -1 } }, { condition: { id: 'brine', turns: 2 } }],
  });
  await gm('defineAbility', { id: 'mend', name: 'Mend', maxTargets: 0, effects: [{ heal: { points: 2 } }] });
  await gm('defineItem', {
    id: 'cordial',
    name: 'Harbour cordial',
    description: 'It tastes of tar, and closes wounds.',
    ability: 'mend',
    consumed: true,
  });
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
    sanity: 9,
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
    maxHp: 5,
    sanity: 0,
    attackDamage: 2,
    abilities: ['toll'],
  });
  await gm('moveItem', { item: 'cordial', to: 'odo', count: 2 });
}

/** The party wins. Then the GM takes back one blow, and keeps the ending. */
async function playTheBelfry({ gm, maren, odo }: Seats): Promise<void> {
  await gm('openGameNight', { name: 'The bell' });
  await gm('narrate', { kind: 'SCENE', text: 'The belfry at low tide' });
  await gm('narrate', {
    kind: 'NOTE',
    text: 'Weed hangs from the rafters. The bell is swinging, and there is no wind.',
  });
  await maren('narrate', speech('maren', 'Who rings a bell that has been under water for a century?'));
  await gm('narrate', { kind: 'NOTE', text: 'The Sexton is listening from the crypt.', secret: true });
  await gm('loseSanity', { characters: ['maren', 'odo'], points: 2 });
  await gm('startFight', {
    id: 'belfry',
    sides: [
      { name: 'the party', fighters: ['maren', 'odo'] },
      { name: 'the deep', fighters: ['ringer'] },
    ],
  });
  await gm('narrate', speech('ringer', 'Stay for the service.'));
  await odo('declare', cast('odo', 'WARDING', 2, 'odo'));
  await gm('declare', { character: 'ringer', action: 'ABILITY', ability: 'toll', targets: ['maren', 'odo'] });
  const trick = Played.parse(await maren('declare', attack('maren', 'ringer', 'DIRTY_TRICK'))).entry;
  await odo('declare', attack('odo', 'ringer'));
  await gm('declare', attack('ringer', 'maren'));
  await maren('declare', attack('maren', 'ringer'));
  await odo('declare', cast('odo', 'DAMAGE', 2, 'ringer'));
  await gm('declare', attack('ringer', 'maren'));
  await maren('declare', attack('maren', 'ringer'));
  await odo('useAbility', { character: 'odo', ability: 'mend' });
  await gm('useSkill', { character: 'maren', skill: 'PHYSICIAN', targets: ['maren'] });
  await gm('rest', { characters: ['maren', 'odo'], overnight: true });

  const miss = { character: 'maren', voidAction: true, reason: 'The bell swings between them' };
  await gm('retcon', {
    reason: 'I forgot that the bell gave it cover',
    publicNote: "Maren's first trick struck the bell. The party still won.",
    onConflict: 'KEEP_ENDINGS',
    edits: [{ insert: { before: trick.id, command: { adjudicate: miss } } }],
  });
}

/** It stops with the GM to move. */
async function playTheCrypt({ gm, odo }: Seats): Promise<void> {
  await gm('closeGameNight', {});
  await gm('openGameNight', { name: 'The crypt' });
  await gm('narrate', { kind: 'SCENE', text: 'The crypt, next morning' });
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
  await gm('narrate', speech('sexton', 'You have something of mine.'));
  await odo('declare', attack('odo', 'sexton'));
}

async function play(gm: GiveCommand, maren: GiveCommand, odo: GiveCommand): Promise<void> {
  for (const part of [prepare, playTheBelfry, playTheCrypt]) await part({ gm, maren, odo });
}

export const demo: Demo = { name: 'The Drowned Bell', players: ["Maren's player", "Odo's player"], play };
