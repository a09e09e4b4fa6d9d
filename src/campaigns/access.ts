import type { Actor } from '../engine/actor.js';
import { noSuch } from '../engine/commands/refusal.js';
import { forbid, requireGm } from '../engine/commands/rights.js';
import { unauthenticated } from '../engine/errors.js';
import { THE_PUBLIC } from '../engine/secrets/sight.js';
import type { Aggregate } from './log/aggregate.js';
import type { Campaign } from './log/campaign.js';
import { type HeldToken, type Member, ROLES } from './members/member.js';
import type { Token } from './members/tokens.js';

/** Who a request says it comes from. */
export interface Caller {
  readonly token: Token;
  /** The member whom a bot acts as. */
  readonly actAs?: string;
  /** Whether answers show only what everyone may see. */
  readonly publicView?: boolean;
}

/** A member at a campaign's table, at one revision. */
export class Access {
  /** Whose rights apply. */
  readonly member: Member;
  /** The bot that acts as that member. */
  readonly via: Member | undefined;
  /** Whose view applies. */
  readonly viewer: Actor;
  /** The token that the request came with. */
  readonly token: HeldToken;

  constructor(
    readonly campaign: Campaign,
    readonly caller: Caller,
    readonly aggregate: Aggregate = campaign.aggregate,
    admitted?: Access,
  ) {
    const holder = admitted?.via ?? admitted?.member ?? aggregate.roster.holderOf(caller.token.hash);
    const token = admitted?.token ?? holder?.tokens.find(({ hash }) => hash === caller.token.hash);
    if (!holder || !token) throw unauthenticated();
    this.token = token;
    this.member = admitted?.member ?? this.actingAs(holder, caller.actAs ?? holder.id);
    this.via = this.member.id === holder.id ? undefined : holder;
    this.viewer = caller.publicView ? THE_PUBLIC : this.member;
  }

  get isOwner(): boolean {
    return this.member.id === this.aggregate.roster.owner;
  }

  /** The same access just after a write of its own, even one that revoked its token. */
  after(aggregate: Aggregate): Access {
    return new Access(this.campaign, this.caller, aggregate, this);
  }

  requireWritable(): void {
    if (this.token.readOnly) forbid('This token is read-only.');
  }

  requireGm(deed: string): void {
    requireGm(this.member, deed);
  }

  /** For an answer that is all secrets, and so has no public view. */
  requireGmView(deed: string): void {
    this.requireGm(deed);
    if (this.caller.publicView) forbid('That answer is for GMs alone, and has no public view.');
  }

  requireOwner(deed: string): void {
    if (!this.isOwner) forbid(`Only the campaign's owner can ${deed}.`);
  }

  private actingAs(holder: Member, id: string): Member {
    if (id === holder.id) return holder;
    if (!holder.bot) forbid('Only a bot can act as another member.');
    const member = this.aggregate.roster.members.find(id);
    if (!member || member.revoked) throw noSuch('member', id);
    if (ROLES.indexOf(member.role) < ROLES.indexOf(holder.role))
      forbid(`A bot with the role ${holder.role} can't act as a ${member.role}.`);
    return member;
  }
}
