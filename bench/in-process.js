import { NestFactory } from '@nestjs/core';
import { Campaigns } from '../dist/campaigns/campaigns.js';
import { CampaignsModule } from '../dist/campaigns/campaigns.module.js';
import { Games } from '../dist/campaigns/games.js';
import { Operations } from '../dist/campaigns/operations/operations.js';
import { builtInGames } from '../dist/games/index.js';
import { parseInput } from '../dist/engine/input/parse-input.js';
import { ApiRequest } from '../dist/campaigns/operations/api-request.js';
import { entryFor } from '../dist/campaigns/play/commands.js';
import { stampAfter, recordOf } from '../dist/campaigns/log/write.js';
import { story } from './story.js';

const games = new Games(builtInGames);
const inputs = new Map(games.commands);
const operationsOf = new WeakMap();

export async function openCampaigns(store, limits = {}) {
  // Room to play on in a campaign of a million entries.
  const module = CampaignsModule.forRoot({
    games,
    store,
    limits: { entries: 2_000_000, ...limits },
    logLevel: 'error',
  });
  const app = await NestFactory.createApplicationContext(module, { logger: false });
  operationsOf.set(app.get(Campaigns), app.get(Operations));
  return app.get(Campaigns);
}

/** A campaign that is played with no server, but with its tokens, validation, rules, narration and durable appends. */
export class Table {
  commands = story();

  static async open(campaigns) {
    return Object.assign(
      new Table(),
      { campaigns },
      await campaigns.create({ name: 'Bench', ruleset: 'DICELESS', ownerName: 'GM' }),
    );
  }

  get apiRequest() {
    return new ApiRequest(this.campaigns, { authorization: `Bearer ${this.token}` });
  }

  async call(name, input = {}) {
    const operations = operationsOf.get(this.campaigns);
    return (await operations.perform(operations.named(name), this.apiRequest, { input })).answer;
  }

  async play(count) {
    for (let played = 0; played < count; played++) {
      const { name, input } = this.commands.next().value;
      await this.call(name, input);
    }
  }

  /** The same records as `play` writes, but many to an append, to make a long history soon. */
  async fill(count) {
    const { campaign, member } = await this.apiRequest.access();
    for (let left = count; left > 0;) {
      const batch = [];
      for (let base = campaign.aggregate; left > 0 && batch.length < 100; left--, base = batch.at(-1).aggregate) {
        const { name, input } = this.commands.next().value;
        const occasion = stampAfter(campaign, base);
        const entry = entryFor(
          base,
          member,
          { name, input: parseInput(inputs.get(name), input, campaign.host.limits) },
          occasion,
        );
        batch.push(
          await campaign.propose(
            base,
            occasion.recordId,
            recordOf({ fact: { type: 'Played', entry } }, occasion, member.id),
          ),
        );
      }
      await campaign.commit(...batch);
    }
    return this;
  }
}
