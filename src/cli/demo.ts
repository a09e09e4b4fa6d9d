import { z } from 'zod';
import { perform } from '../api/operation.js';
import { operations } from '../api/operations/index.js';
import { Visit } from '../api/visit.js';
import type { Campaigns } from '../campaigns/campaigns.js';

const Issued = z.object({ id: z.string(), token: z.string() });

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

/** Plays a small campaign through the same operations as the APIs, and gives what to print. */
export async function playDemo(campaigns: Campaigns, url: string): Promise<string> {
  const as =
    (token?: string) =>
    async (name: string, input: object): Promise<unknown> => {
      const operation = operations.find((candidate) => candidate.name === name && candidate.kind === 'mutation');
      if (!operation) throw new Error(`There is no mutation ${name}.`);
      return (await perform(operation, new Visit(campaigns, { authorization: `Bearer ${token ?? ''}` }), { input }))
        .answer;
    };
  const campaign = Issued.parse(
    await as(campaigns.host.adminKey)('createCampaign', { name: 'The Drowned Bell', ruleset: 'DICELESS' }),
  );
  const gm = as(campaign.token);
  const first = Issued.parse(await gm('addMember', { name: "Maren's player", role: 'PLAYER' }));
  const second = Issued.parse(await gm('addMember', { name: "Odo's player", role: 'PLAYER' }));
  const [maren, odo] = [as(first.token), as(second.token)];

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

  return `Annals is at ${url}, and has played the demo campaign ${campaign.id}.

  The GM's token     ${campaign.token}
  Maren's player's   ${first.token}
  Odo's player's     ${second.token}

Read the story so far:

  curl ${url}/v1/campaigns/${campaign.id}/timeline -H 'Authorization: Bearer ${campaign.token}'

Or open ${url}/explorer, and put {"Authorization": "Bearer TOKEN"} under Headers.`;
}
