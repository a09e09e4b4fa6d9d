import { Map, OrderedMap } from 'immutable';
import type { Actor } from '../../engine/actor.js';
import { Register } from '../../engine/register.js';

export const ROLES = ['GM', 'PLAYER', 'SPECTATOR'] as const satisfies readonly Actor['role'][];

export interface Member extends Actor {
  readonly name: string;
  /** A bot can act as other members. */
  readonly bot: boolean;
  readonly revoked: boolean;
  readonly tokenHash: string | undefined;
}

export interface Invite {
  readonly id: string;
  readonly role: Actor['role'];
  readonly expiresAt: string;
  readonly usesLeft: number;
  readonly codeHash: string | undefined;
}

export type RosterFact =
  | {
      readonly type: 'MemberAdded';
      readonly name: string;
      readonly role: Actor['role'];
      readonly bot: boolean;
      readonly invite?: string;
    }
  | { readonly type: 'MemberChanged'; readonly member: string; readonly name: string; readonly role: Actor['role'] }
  | { readonly type: 'TokenIssued' | 'TokenRevoked' | 'OwnerChanged'; readonly member: string }
  | { readonly type: 'InviteCreated'; readonly role: Actor['role']; readonly expiresAt: string; readonly uses: number }
  | { readonly type: 'InviteRevoked'; readonly invite: string };

export const memberId = (revision: number): string => `m${revision}`;
export const inviteId = (revision: number): string => `i${revision}`;

/** Who sits at the table. It is in the log but not on the timeline, so no undo brings back a revoked token. */
export class Roster {
  private constructor(
    readonly owner: string,
    readonly members: Register<Member>,
    private readonly holders: Map<string, string>,
    readonly invites: OrderedMap<string, Invite>,
  ) {}

  static foundedBy(name: string, tokenHash: string | undefined): Roster {
    const owner = memberId(1);
    return new Roster(owner, Register.empty(), Map(), OrderedMap()).put({
      id: owner,
      name,
      role: 'GM',
      bot: false,
      revoked: false,
      tokenHash,
    });
  }

  holderOf(tokenHash: string): Member | undefined {
    const id = this.holders.get(tokenHash);
    return id === undefined ? undefined : this.members.get(id);
  }

  /** In a copy of the campaign, where only the owner has a token and no invite holds. */
  reopened(tokenHash: string | undefined): Roster {
    return this.withInvites(OrderedMap()).put({ ...this.members.get(this.owner), tokenHash });
  }

  apply(fact: RosterFact, revision: number, hash: string | undefined): Roster {
    switch (fact.type) {
      case 'MemberAdded':
        return this.using(fact.invite).put({
          id: memberId(revision),
          name: fact.name,
          role: fact.role,
          bot: fact.bot,
          revoked: false,
          tokenHash: hash,
        });
      case 'MemberChanged':
        return this.put({ ...this.members.get(fact.member), name: fact.name, role: fact.role });
      case 'TokenIssued':
        return this.put({ ...this.members.get(fact.member), revoked: false, tokenHash: hash });
      case 'TokenRevoked':
        return this.put({ ...this.members.get(fact.member), revoked: true, tokenHash: undefined });
      case 'OwnerChanged':
        return new Roster(fact.member, this.members, this.holders, this.invites).put({
          ...this.members.get(fact.member),
          role: 'GM',
        });
      case 'InviteCreated': {
        const id = inviteId(revision);
        return this.withInvites(
          this.invites.set(id, { id, role: fact.role, expiresAt: fact.expiresAt, usesLeft: fact.uses, codeHash: hash }),
        );
      }
      case 'InviteRevoked':
        return this.withInvites(this.invites.delete(fact.invite));
      default:
        throw new Error('it is of a type that this release does not know');
    }
  }

  private using(id: string | undefined): Roster {
    const invite = id === undefined ? undefined : this.invites.get(id);
    if (!invite) return this;
    const usesLeft = invite.usesLeft - 1;
    return this.withInvites(
      usesLeft > 0 ? this.invites.set(invite.id, { ...invite, usesLeft }) : this.invites.delete(invite.id),
    );
  }

  private withInvites(invites: OrderedMap<string, Invite>): Roster {
    return new Roster(this.owner, this.members, this.holders, invites);
  }

  private put(member: Member): Roster {
    const holders = this.holders.delete(this.members.find(member.id)?.tokenHash ?? '');
    return new Roster(
      this.owner,
      this.members.put(member),
      member.tokenHash ? holders.set(member.tokenHash, member.id) : holders,
      this.invites,
    );
  }
}
