import { Injectable } from '@nestjs/common';
import { forbid } from '../../engine/commands/rights.js';
import { ServiceError } from '../../engine/errors.js';
import { type Admission, Campaigns } from '../campaigns.js';
import { Host } from '../host.js';
import type { Aggregate } from '../log/aggregate.js';
import { CampaignCache } from '../log/cache.js';
import type { Campaign } from '../log/campaign.js';
import { writeAsService } from '../log/write.js';
import { type Invite, inviteId } from './member.js';
import { requireRoom } from './membership.js';
import { derive, digest, mint, parseToken, randomSecret, type Token } from './tokens.js';

export interface Acceptance {
  readonly code: string;
  readonly name: string;
  readonly joinKey?: string;
}

export interface InvitePreview {
  readonly campaign: string;
  readonly isOpen: boolean;
  readonly campaignName: string | null;
  readonly role: Invite['role'] | null;
}

const spent = (): ServiceError =>
  new ServiceError('UNAUTHENTICATED', 'That invite is unknown, used up or expired.', { field: 'code' });

function openInvite({ roster }: Aggregate, pass: Token, time: string): Invite | undefined {
  const invite = roster.invites.get(inviteId(pass.revision));
  return invite?.codeHash === pass.hash && invite.expiresAt > time ? invite : undefined;
}

/** The ways into a campaign for someone who has no token of it. */
@Injectable()
export class Admissions {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly cache: CampaignCache,
    private readonly host: Host,
  ) {}

  async previewInvite(code: string): Promise<InvitePreview> {
    const { campaign, pass } = await this.invitedTo(code);
    const { id, aggregate } = campaign;
    const invite = openInvite(aggregate, pass, this.host.now().toISOString());
    return { campaign: id, isOpen: !!invite, campaignName: invite ? aggregate.name : null, role: invite?.role ?? null };
  }

  async acceptInvite({ code, name, joinKey }: Acceptance): Promise<Admission> {
    const { campaign, pass } = await this.invitedTo(code);
    // Only the one who accepted can make the token again. The store has its hash.
    const secret = joinKey === undefined ? randomSecret() : derive(code, joinKey);
    const idempotencyKey = joinKey === undefined ? undefined : digest(secret);
    const joinedAt = (): number | undefined =>
      idempotencyKey === undefined ? undefined : campaign.revisionFor(null, idempotencyKey);
    const written = await writeAsService(campaign, (base, { revision, time }) => {
      if (joinedAt() !== undefined) return undefined;
      const invite = openInvite(base, pass, time);
      if (!invite) throw spent();
      requireRoom(base.roster, this.host.limits);
      return {
        fact: { type: 'MemberAdded', name, role: invite.role, bot: false, invite: invite.id },
        credentials: { hash: mint('annals', campaign.id, revision, secret).hash, idempotencyKey },
      };
    });
    // A catch-up that is still under way has the key, and not yet the member.
    if (!written) await campaign.refresh();
    const token = mint('annals', campaign.id, written?.logged.revision ?? joinedAt() ?? 0, secret);
    const member = (written ?? campaign).aggregate.roster.holderOf(token.hash);
    if (!member) throw spent();
    return { id: campaign.id, member: member.id, token: token.text };
  }

  /** Gives the owner a new token in place of a lost one. */
  async recoverOwner(id: string, key: string | undefined): Promise<Admission> {
    if (this.host.adminKey === undefined) forbid('Recovering an owner needs an admin key. Start the service with one.');
    this.campaigns.requireAdmin(key);
    const unknown = new ServiceError('NOT_FOUND', `There is no campaign "${id}".`);
    if ((await this.host.log.head(id)) === 0) throw unknown;
    const secret = randomSecret();
    const tokenAt = (revision: number): Token => mint('annals', id, revision, secret);
    const written = await writeAsService(await this.cache.open(id), (base, { revision }) =>
      base.secret === undefined
        ? undefined
        : { fact: { type: 'TokenIssued', member: base.roster.owner }, credentials: { hash: tokenAt(revision).hash } },
    );
    if (!written) throw unknown;
    return { id, member: written.aggregate.roster.owner, token: tokenAt(written.logged.revision).text };
  }

  /** The campaign that issued a code, whether or not the invite is still open. */
  private async invitedTo(code: string): Promise<{ campaign: Campaign; pass: Token }> {
    const pass = parseToken('invite', code);
    if (!pass || (await this.campaigns.hashIssuedAt(pass)) !== pass.hash) throw spent();
    return { campaign: await this.cache.open(pass.campaign), pass };
  }
}
