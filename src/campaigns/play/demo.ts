import { z } from 'zod';
import type { GiveCommand } from '../../engine/demo.js';
import { NoInput } from '../../engine/input/common-inputs.js';
import { listOf, shape, text } from '../../engine/shapes.js';
import { demo } from '../../games/diceless/demo.js';
import { campaignOperations } from '../campaign-operations.js';
import type { Campaigns } from '../campaigns.js';
import { Admission } from '../members/admission.js';
import { memberOperations } from '../members/member-operations.js';
import { ApiRequest } from '../operations/api-request.js';
import { perform, serviceOperation } from '../operations/operation.js';
import { commandOperations } from './command-operations.js';

const DemoPlayer = shape('DemoPlayer', 'A player of the demo campaign.', {
  name: text("The member's name."),
  token: Admission.shape.token,
});

const Demo = shape('Demo', 'A campaign that has been played a little, with a way in for its GM and for each player.', {
  ...Admission.shape,
  players: listOf(DemoPlayer, 'Its players.'),
});

const Issued = z.object({ token: z.string() });
const mutations = [...campaignOperations, ...memberOperations, ...commandOperations];

/** It is played through the same operations as any campaign. */
export async function createDemo(campaigns: Campaigns, adminKey: string | undefined): Promise<z.infer<typeof Demo>> {
  const as =
    (token = ''): GiveCommand =>
    async (name, input) => {
      const operation = mutations.find((candidate) => candidate.name === name);
      if (!operation) throw new Error(`There is no mutation ${name}.`);
      return (await perform(operation, new ApiRequest(campaigns, { authorization: `Bearer ${token}` }), { input }))
        .answer;
    };
  const campaign = Admission.parse(
    await as(adminKey)('createCampaign', { name: 'The Drowned Bell', ruleset: 'DICELESS' }),
  );
  const gm = as(campaign.token);
  const seat = async (name: string): Promise<z.infer<typeof DemoPlayer>> => ({
    name,
    ...Issued.parse(await gm('addMember', { name, role: 'PLAYER' })),
  });
  const [maren, odo] = [await seat("Maren's player"), await seat("Odo's player")];
  await demo.play(gm, as(maren.token), as(odo.token));
  return { ...campaign, players: [maren, odo] };
}

export const createDemoCampaign = serviceOperation('mutation', {
  name: 'createDemoCampaign',
  description:
    'Creates a small diceless campaign that has already been played, to try things on. If the service has an admin key, send that as the bearer token.',
  route: 'POST /v1/campaigns/demo',
  creates: true,
  input: NoInput,
  output: Demo,
  run: (_input, { campaigns, bearer }) => createDemo(campaigns, bearer),
});
