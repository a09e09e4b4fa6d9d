import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { GiveCommand } from '../../engine/demo.js';
import type { Game } from '../../engine/game.js';
import { NoInput } from '../../engine/input/common-inputs.js';
import { present } from '../../engine/lists.js';
import { listOf, shape, text } from '../../engine/shapes.js';
import { Campaigns } from '../campaigns.js';
import { Games } from '../games.js';
import { Admission } from '../members/admission.js';
import { ApiRequest } from '../operations/api-request.js';
import { type Operation, serviceOperation } from '../operations/operation.js';
import { Operations } from '../operations/operations.js';

const DemoPlayer = shape('DemoPlayer', 'A player of the demo campaign.', {
  name: text("The member's name."),
  token: Admission.shape.token,
});

const DemoCampaign = shape(
  'Demo',
  'A campaign that has been played a little, with a way in for its GM and for each player.',
  {
    ...Admission.shape,
    players: listOf(DemoPlayer, 'Its players.'),
  },
);

const Issued = z.object({ token: z.string() });
const withDemo = ({ all }: Games): Game | undefined => all.find(({ demo }) => demo);

@Injectable()
export class Demos {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly games: Games,
    private readonly operations: Operations,
  ) {}

  /** It is played through the same operations as any campaign. */
  async create(adminKey: string | undefined): Promise<z.infer<typeof DemoCampaign>> {
    const { id: ruleset, demo } = withDemo(this.games) ?? {};
    if (!demo) throw new Error('None of the games has a demo.');
    const campaign = Admission.parse(await this.as(adminKey)('createCampaign', { name: demo.name, ruleset }));
    const gm = this.as(campaign.token);
    const players = [];
    for (const name of demo.players)
      players.push({ name, ...Issued.parse(await gm('addMember', { name, role: 'PLAYER' })) });
    await demo.play(gm, ...players.map(({ token }) => this.as(token)));
    return { ...campaign, players };
  }

  private as(token = ''): GiveCommand {
    const { campaigns, operations } = this;
    return async (name, input) => {
      const apiRequest = new ApiRequest(campaigns, { authorization: `Bearer ${token}` });
      return (await operations.perform(operations.named(name), apiRequest, { input })).answer;
    };
  }
}

export const demoOperations = (games: Games): Operation[] =>
  present(withDemo(games)).map(({ id }) =>
    serviceOperation('mutation', {
      name: 'createDemoCampaign',
      description: `Creates a small ${id.toLowerCase()} campaign that has already been played, to try things on. If the service has an admin key, send that as the bearer token.`,
      route: 'POST /v1/campaigns/demo',
      creates: true,
      input: NoInput,
      output: DemoCampaign,
      inject: Demos,
      run: (_input, { bearer }, demos) => demos.create(bearer),
    }),
  );
