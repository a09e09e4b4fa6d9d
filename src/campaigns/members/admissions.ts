import { Injectable } from '@nestjs/common';
import { forbid } from '../../engine/commands/rights.js';
import { ServiceError } from '../../engine/errors.js';
import { type Admission, Campaigns } from '../campaigns.js';
import { Host } from '../host.js';
import type { Aggregate } from '../log/aggregate.js';
import { CampaignCache } from '../log/cache.js';
import type { Campaign } from '../log/campaign.js';
import { type Decision, writeAsService } from '../log/write.js';
import { requireRoom } from './membership.js';
import { inviteId } from './roster.js';
import { mint, parseToken, randomSecret, type Token } from './tokens.js';

/** The ways into a campaign for someone who has no token of it. */
@Injectable()
export class Admissions {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly cache: CampaignCache,
    private readonly host: Host,
  ) {}

  async acceptInvite(code: string, name: string): Promise<Admission> {
    const spent = new ServiceError('UNAUTHENTICATED', 'That invite is unknown, used up or expired.', { field: 'code' });
    const pass = parseToken('invite', code);
    if (!pass) throw spent;
    const campaign = await this.campaigns.openFor(pass).catch((error: unknown) => {
      throw error instanceof ServiceError && error.code === 'UNAUTHENTICATED' ? spent : error;
    });
    return this.admit(campaign, ({ roster }, time) => {
      const invite = roster.invites.get(inviteId(pass.revision));
      if (invite?.codeHash !== pass.hash || invite.expiresAt <= time) throw spent;
      requireRoom(roster, this.host.limits);
      return { type: 'MemberAdded', name, role: invite.role, bot: false, invite: invite.id };
    });
  }

  /** Gives the owner a new token in place of a lost one. */
  async recoverOwner(id: string, key: string | undefined): Promise<Admission> {
    if (this.host.adminKey === undefined) forbid('Recovering an owner needs an admin key. Start the service with one.');
    this.campaigns.requireAdmin(key);
    const unknown = new ServiceError('NOT_FOUND', `There is no campaign "${id}".`);
    if ((await this.host.log.head(id)) === 0) throw unknown;
    return this.admit(await this.cache.open(id), ({ roster, secret }) => {
      if (secret === undefined) throw unknown;
      return { type: 'TokenIssued', member: roster.owner };
    });
  }

  private async admit(
    campaign: Campaign,
    decide: (base: Aggregate, time: string) => Decision['fact'],
  ): Promise<Admission> {
    const secret = randomSecret();
    const tokenAt = (revision: number): Token => mint('annals', campaign.id, revision, secret);
    const written = await writeAsService(campaign, (base, { revision, time }) => ({
      fact: decide(base, time),
      credentials: { hash: tokenAt(revision).hash },
    }));
    const token = written && tokenAt(written.logged.revision);
    const member = token && written.aggregate.roster.holderOf(token.hash);
    if (!member) throw new Error('A token was issued to nobody.');
    return { id: campaign.id, member: member.id, token: token.text };
  }
}
