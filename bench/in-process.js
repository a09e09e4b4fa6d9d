import { rulesets, checkCommand, commandInputs } from '../dist/campaigns/games.js';
import { parseInput } from '../dist/engine/input/parse-input.js';
import { perform } from '../dist/campaigns/operations/operation.js';
import { operations } from '../dist/api/operations/index.js';
import { ApiRequest } from '../dist/campaigns/operations/api-request.js';
import { Campaigns } from '../dist/campaigns/campaigns.js';
import { Limits } from '../dist/engine/limits.js';
import { entryFor } from '../dist/campaigns/play/commands.js';
import { stampAfter, recordOf } from '../dist/campaigns/log/write.js';
import { openLog } from '../dist/store/open-log.js';
import { story } from './story.js';

const byName = new Map(operations.map((operation) => [operation.name, operation]));
const inputs = new Map(commandInputs);

export async function openCampaigns(store) {
  // Room to play on in a campaign of a million entries.
  const limits = new Limits({ entries: 2_000_000 });
  const log = await openLog(store, { timeoutMs: 10_000 });
  return new Campaigns({ log, limits, rulesets, checkCommand, now: () => new Date(), report: console.error });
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

  get visit() {
    return new ApiRequest(this.campaigns, { authorization: `Bearer ${this.token}` });
  }

  async call(name, input = {}) {
    return (await perform(byName.get(name), this.visit, { input })).answer;
  }

  async play(count) {
    for (let played = 0; played < count; played++) {
      const { name, input } = this.commands.next().value;
      await this.call(name, input);
    }
  }

  /** The same records as `play` writes, but many to an append, to make a long history soon. */
  async fill(count) {
    const { campaign, member } = await this.visit.access();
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
