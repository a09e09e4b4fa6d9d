import { randomUUID } from 'node:crypto';
import type { Admission, Campaigns } from '../campaigns.js';
import type { Aggregate } from '../log/aggregate.js';
import type { Campaign, Proposal } from '../log/campaign.js';
import { FORMAT, type PublicRecord } from '../log/record.js';
import { propose, recordOf, stampAfter } from '../log/write.js';
import { mint, newCampaignId, randomSecret } from '../members/tokens.js';
import { yieldToOthers } from '../yield-to-others.js';

/** With many more alive at once, V8 takes all records for long-lived, and every later load is slower. */
const BATCH_RECORDS = 100;
const BATCH_BYTES = 512 * 1024;

/** A new campaign that is being filled with another's records. No token opens it until `finish` writes the last. */
export class Copy {
  private readonly campaign: Campaign;
  private batch: Proposal[] = [];
  private batchBytes = 0;
  aggregate: Aggregate | undefined;

  private constructor(private readonly campaigns: Campaigns) {
    this.campaign = campaigns.cache.blank(newCampaignId());
  }

  /** Runs `fill`, and leaves nothing behind if it fails. */
  static async make(campaigns: Campaigns, fill: (copy: Copy) => Promise<Admission>): Promise<Admission> {
    const copy = new Copy(campaigns);
    try {
      return await fill(copy);
    } catch (error) {
      await campaigns.host.log.delete(copy.campaign.id).catch((failure: unknown) => {
        campaigns.host.report(failure);
      });
      throw error;
    }
  }

  async add(record: PublicRecord): Promise<Aggregate> {
    const { campaign, aggregate } = this;
    // A rewrite reads earlier entries back, so they must be in the store.
    if (record.type === 'Rewritten' || this.batch.length >= BATCH_RECORDS || this.batchBytes >= BATCH_BYTES)
      await this.flush();
    const stamp = { recordId: randomUUID(), revision: (aggregate?.revision ?? 0) + 1, time: record.time };
    const stored = { format: FORMAT, ...record };
    const proposal = await (aggregate
      ? propose(campaign, aggregate, stamp, stored)
      : campaign.propose(undefined, stamp.recordId, stored));
    this.push(proposal);
    await yieldToOthers();
    return proposal.aggregate;
  }

  async finish(how: 'IMPORT' | 'FORK', name?: string): Promise<Admission> {
    const { campaign, aggregate } = this;
    if (!aggregate) throw new Error('A copy has no records.');
    const stamp = stampAfter(campaign, aggregate);
    const token = mint('annals', campaign.id, stamp.revision);
    const decision = {
      fact: { type: 'CampaignCopied', name: name ?? aggregate.name, how },
      credentials: { secret: randomSecret(), hash: token.hash },
    } as const;
    this.push(await campaign.propose(aggregate, stamp.recordId, recordOf(decision, stamp, aggregate.roster.owner)));
    await this.flush();
    this.campaigns.cache.hold(campaign);
    return { id: campaign.id, member: aggregate.roster.owner, token: token.text };
  }

  private push(proposal: Proposal): void {
    this.batch.push(proposal);
    this.batchBytes += proposal.logged.bytes;
    this.aggregate = proposal.aggregate;
  }

  private async flush(): Promise<void> {
    const [first, ...rest] = this.batch;
    [this.batch, this.batchBytes] = [[], 0];
    if (first && !(await this.campaign.commit(first, ...rest)))
      throw new Error('Someone else wrote to a campaign that is being copied.');
  }
}
