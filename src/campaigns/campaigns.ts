import { forbid } from '../engine/commands/rights.js';
import { ServiceError, unauthenticated } from '../engine/errors.js';
import type { Command } from '../engine/game.js';
import { Access, type Caller } from './access.js';
import type { Host } from './host.js';
import type { Aggregate } from './log/aggregate.js';
import { CampaignCache } from './log/cache.js';
import type { Campaign } from './log/campaign.js';
import { type Decision, recordOf, stampAfter, writeAsService } from './log/write.js';
import { requireRoom } from './members/membership.js';
import { inviteId, memberId } from './members/roster.js';
import { isSameSecret, mint, newCampaignId, parseToken, randomSecret, type Token } from './members/tokens.js';
import { entryFor } from './play/commands.js';
import { Deadlines } from './play/deadlines.js';

export interface NewCampaign {
  readonly name: string;
  readonly ruleset: string;
  readonly ownerName: string;
  /** The ruleset's command that sets them, as the first entry. */
  readonly houseRules?: Command;
}

/** A token, with the campaign and the member that it is for. */
export interface Admission {
  readonly id: string;
  readonly member: string;
  readonly token: string;
}

/** The way in to every campaign. */
export class Campaigns {
  readonly cache: CampaignCache;
  private readonly deadlines: Deadlines;

  constructor(readonly host: Host) {
    this.deadlines = new Deadlines(host, (id) => this.cache.open(id));
    this.cache = new CampaignCache(host, {
      onAdvance: (campaign) => {
        this.deadlines.watch(campaign);
      },
      // A campaign that can't be written to just now can still be read.
      onLoad: (campaign) =>
        this.deadlines.enforce(campaign).catch((error: unknown) => {
          host.report(error);
        }),
    });
  }

  async access(caller: Caller): Promise<Access> {
    return new Access(await this.openFor(caller.token), caller);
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

  async acceptInvite(code: string, name: string): Promise<Admission> {
    const spent = new ServiceError('UNAUTHENTICATED', 'That invite is unknown, used up or expired.', { field: 'code' });
    const pass = parseToken('invite', code);
    if (!pass) throw spent;
    const campaign = await this.openFor(pass).catch((error: unknown) => {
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
    this.requireAdmin(key);
    const unknown = new ServiceError('NOT_FOUND', `There is no campaign "${id}".`);
    if ((await this.host.log.head(id)) === 0) throw unknown;
    return this.admit(await this.cache.open(id), ({ roster, secret }) => {
      if (secret === undefined) throw unknown;
      return { type: 'TokenIssued', member: roster.owner };
    });
  }

  async delete(access: Access): Promise<void> {
    const { campaign, caller } = access;
    await campaign.enqueue(async () => {
      new Access(campaign, caller).requireOwner('delete it');
      await this.host.log.delete(campaign.id);
      this.cache.drop(campaign.id);
    });
  }

  stop(): void {
    this.deadlines.stop();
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

  /** A stranger's token costs the read of one record, and never the load of a campaign. */
  private async openFor(pass: Token): Promise<Campaign> {
    if (!this.cache.has(pass.campaign)) {
      const [issuing] = await this.cache.blank(pass.campaign).records.page(pass.revision - 1, 1);
      if (issuing?.record.credentials?.hash !== pass.hash) throw unauthenticated();
    }
    return this.cache.open(pass.campaign);
  }
}
