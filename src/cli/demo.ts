import type { INestApplicationContext } from '@nestjs/common';
import { Host } from '../campaigns/host.js';
import { Demos } from '../campaigns/play/demo.js';

/** Plays the demo campaign, and gives what to print. */
export async function playDemo(app: INestApplicationContext, url: string): Promise<string> {
  const campaign = await app.get(Demos).create(app.get(Host).adminKey);
  const players = campaign.players.map(({ name, token }) => `  ${`${name}'s`.padEnd(19)}${token}`);
  return `Annals is at ${url}, and has played the demo campaign ${campaign.id}.

  The GM's token     ${campaign.token}
${players.join('\n')}

Sit down at the table:

  ${url}/#/seat/${campaign.token}

Read the story so far:

  curl ${url}/v1/campaigns/${campaign.id}/timeline -H 'Authorization: Bearer ${campaign.token}'

Or open ${url}/explorer, and put {"Authorization": "Bearer TOKEN"} under Headers.`;
}
