import createClient from 'openapi-fetch';
import type { components, paths } from './rest-types.js';

const client = createClient<paths>({ baseUrl: process.argv[2] });

const { data: campaign } = await client.POST('/v1/campaigns', { body: { name: 'Typed', ruleset: 'DICELESS' } });
const { data: parsed } = await client.POST('/v1/sheets/parse', {
  body: { text: 'Name: Ann\nSTR 9 DEX 9 CON 9 INT 9 WIS 9 CHA 9\nCR 1, HP 3, Sanity 9' },
});
if (!campaign || !parsed) throw new Error('A call was refused.');

const { data: created } = await client.POST('/v1/campaigns/{campaign}/commands/createDicelessCharacter', {
  params: { path: { campaign: campaign.id } },
  headers: { authorization: `Bearer ${campaign.token}` },
  body: parsed.sheet,
});
const event = created?.entry?.events[0];
if (event?.type === 'CharacterCreated') console.log(event.sheet?.name);

// @ts-expect-error: the types know what a sheet needs.
export const incomplete: components['schemas']['CreateDicelessCharacterInput'] = { name: 'Ann' };
