import { Injectable } from '@nestjs/common';
import type { Command } from '../engine/commands/command.js';
import { ServiceError, unauthenticated } from '../engine/errors.js';
import { Access, type Caller } from './access.js';
import { Host } from './host.js';
import { CampaignCache } from './log/cache.js';
import { type Decision, recordOf, stampAfter } from './log/write.js';
import { memberId } from './members/member.js';
import { isSameSecret, mint, newCampaignId, randomSecret, type Token } from './members/tokens.js';
import { entryFor } from './play/commands.js';

export interface NewCampaign {
  readonly name: string;
  readonly ruleset: string;
  readonly ownerName: string;
  /** The game's command that sets them, as the first entry. */
  readonly houseRules?: Command;
}

/** A token, with the campaign and the member that it is for. */
export interface Admission {
  readonly id: string;
  readonly member: string;
  readonly token: string;
}

/** The way in to every campaign. */
@Injectable()
export class Campaigns {
  constructor(
    readonly host: Host,
    readonly cache: CampaignCache,
  ) {}

  /** A stranger's token costs the read of one record, and never the load of a campaign. */
  async access(caller: Caller): Promise<Access> {
    const { token } = caller;
    if (!this.cache.has(token.campaign) && (await this.hashIssuedAt(token)) !== token.hash) throw unauthenticated();
    return new Access(await this.cache.open(token.campaign), caller);
  }

  /** With no call to the store if the token was good when the campaign was last read. Not for what needs its rights. */
  async lastKnownAccess(token: Token): Promise<Access> {
    const held = this.cache.peek(token.campaign);
    return held?.aggregate.roster.holderOf(token.hash) ? new Access(held, { token }) : this.access({ token });
  }

  /** On a service with an admin key, only its holder makes new campaigns. */
  requireAdmin(key: string | undefined): void {
    const { adminKey } = this.host;
    if (adminKey === undefined || (key !== undefined && isSameSecret(key, adminKey))) return;
    throw new ServiceError('UNAUTHENTICATED', 'That needs this service\'s admin key, as "Authorization: Bearer …".');
  }

  async create({ houseRules, ...created }: NewCampaign): Promise<Admission> {
    const campaign = this.cache.blank(newCampaignId());
    const token = mint('annals', campaign.id, 1);
    const member = memberId(1);
    const founding = stampAfter(campaign, undefined);
    const decision: Decision = {
      fact: { type: 'CampaignCreated', ...created },
      credentials: { secret: randomSecret(), hash: token.hash },
    };
    const first = await campaign.propose(undefined, founding.recordId, recordOf(decision, founding, member));

    const rest = [];
    if (houseRules) {
      const stamp = stampAfter(campaign, first.aggregate);
      const entry = entryFor(first.aggregate, first.aggregate.roster.members.get(member), houseRules, stamp);
      rest.push(
        await campaign.propose(
          first.aggregate,
          stamp.recordId,
          recordOf({ fact: { type: 'Played', entry } }, stamp, member),
        ),
      );
    }
    if (!(await campaign.commit(first, ...rest))) throw new Error('A new campaign id was already taken.');
    this.cache.hold(campaign);
    return { id: campaign.id, member, token: token.text };
  }

  async delete(access: Access): Promise<void> {
    const { campaign, caller } = access;
    await campaign.enqueue(async () => {
      new Access(campaign, caller).requireOwner('delete it');
      await this.host.log.delete(campaign.id);
      this.cache.drop(campaign.id);
    });
  }

  /** The hash of the token or the invite that one record issued. It costs one read, and loads nothing. */
  async hashIssuedAt({ campaign, revision }: Pick<Token, 'campaign' | 'revision'>): Promise<string | undefined> {
    const [issuing] = await this.cache.blank(campaign).records.page(revision - 1, 1);
    return issuing?.record.credentials?.hash;
  }
}
