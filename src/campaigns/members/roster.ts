import { Map, OrderedMap } from 'immutable';
import type { Actor } from '../../engine/actor.js';
import { present } from '../../engine/lists.js';
import { Register } from '../../engine/register.js';
import { type HeldToken, type Invite, inviteId, type Member, memberId, tokenId } from './member.js';

interface Particulars {
  readonly name: string;
  readonly role: Actor['role'];
  readonly externalId?: string;
}

export type RosterFact =
  | ({ readonly type: 'MemberAdded'; readonly bot: boolean; readonly invite?: string } & Particulars)
  | ({ readonly type: 'MemberChanged'; readonly member: string } & Particulars)
  /** The first two stop all of the member's tokens. */
  | { readonly type: 'TokenIssued' | 'TokenRevoked' | 'OwnerChanged'; readonly member: string }
  | { readonly type: 'TokenAdded'; readonly member: string; readonly label: string; readonly readOnly: boolean }
  | { readonly type: 'TokenRemoved'; readonly member: string; readonly token: string }
  | { readonly type: 'InviteCreated'; readonly role: Actor['role']; readonly expiresAt: string; readonly uses: number }
  | { readonly type: 'InviteRevoked'; readonly invite: string };

/** What the roster needs of a record, beside its fact. */
export interface Envelope {
  readonly revision: number;
  readonly time: string;
  readonly by: string | null;
  /** Of the token or the invite that it issues. A record that was copied from another campaign issues none. */
  readonly hash: string | undefined;
}

export interface MemberChange {
  readonly before: Member | undefined;
  readonly after: Member;
}

interface Parts {
  readonly owner: string;
  readonly members: Register<Member>;
  readonly invites: OrderedMap<string, Invite>;
  readonly byTokenHash: Map<string, string>;
  readonly byExternalId: Map<string, string>;
  readonly changes: Map<number, readonly MemberChange[]>;
}

const issuedIn = (
  { revision, time, by, hash }: Envelope,
  { label, readOnly }: Pick<HeldToken, 'label' | 'readOnly'> = { label: null, readOnly: false },
): HeldToken[] =>
  hash === undefined ? [] : [{ id: tokenId(revision), hash, label, readOnly, issuedAt: time, issuedBy: by }];

function newcomer({ name, role, externalId }: Particulars, envelope: Envelope): Member {
  const id = memberId(envelope.revision);
  return { id, name, role, externalId, isOwner: false, bot: false, revoked: false, tokens: issuedIn(envelope) };
}

function reindexed(
  index: Map<string, string>,
  keysOf: (member: Member) => string[],
  change: MemberChange,
): typeof index {
  const { before, after } = change;
  return keysOf(after).reduce((all, key) => all.set(key, after.id), index.deleteAll(before ? keysOf(before) : []));
}

/** Who sits at the table. It is in the log but not on the timeline, so no undo brings back a revoked token. */
export class Roster {
  readonly owner: string;
  readonly members: Register<Member>;
  readonly invites: OrderedMap<string, Invite>;

  private constructor(private readonly parts: Parts) {
    ({ owner: this.owner, members: this.members, invites: this.invites } = parts);
  }

  static foundedBy(name: string, envelope: Envelope): Roster {
    const owner = { ...newcomer({ name, role: 'GM' }, envelope), isOwner: true };
    return new Roster({
      owner: owner.id,
      members: Register.empty(),
      invites: OrderedMap(),
      byTokenHash: Map(),
      byExternalId: Map(),
      changes: Map(),
    }).put(owner, envelope);
  }

  holderOf(tokenHash: string): Member | undefined {
    return this.members.find(this.parts.byTokenHash.get(tokenHash, ''));
  }

  knownAs(externalId: string): Member | undefined {
    return this.members.find(this.parts.byExternalId.get(externalId, ''));
  }

  changesAt(revision: number): readonly MemberChange[] {
    return this.parts.changes.get(revision, []);
  }

  /** In a copy of the campaign, where only the owner has a token and no invite holds. */
  reopened(envelope: Envelope): Roster {
    return this.with({ invites: OrderedMap() }).change(this.owner, { tokens: issuedIn(envelope) }, envelope);
  }

  apply(fact: RosterFact, envelope: Envelope): Roster {
    switch (fact.type) {
      case 'MemberAdded': {
        const member = { ...newcomer(fact, envelope), bot: fact.bot };
        return this.using(fact.invite, member).put(member, envelope);
      }
      case 'MemberChanged':
        return this.change(fact.member, { name: fact.name, role: fact.role, externalId: fact.externalId }, envelope);
      case 'TokenIssued':
        return this.change(fact.member, { revoked: false, tokens: issuedIn(envelope) }, envelope);
      case 'TokenRevoked':
        return this.change(fact.member, { revoked: true, tokens: [] }, envelope);
      case 'TokenAdded': {
        const tokens = [...this.members.get(fact.member).tokens, ...issuedIn(envelope, fact)];
        return this.change(fact.member, { tokens }, envelope);
      }
      case 'TokenRemoved': {
        const tokens = this.members.get(fact.member).tokens.filter(({ id }) => id !== fact.token);
        return this.change(fact.member, { tokens }, envelope);
      }
      case 'OwnerChanged':
        if (fact.member === this.owner) return this;
        return this.change(this.owner, { isOwner: false }, envelope)
          .change(fact.member, { isOwner: true, role: 'GM' }, envelope)
          .with({ owner: fact.member });
      case 'InviteCreated': {
        const { revision, by, hash: codeHash } = envelope;
        const { role, expiresAt, uses: usesLeft } = fact;
        const invite = {
          id: inviteId(revision),
          role,
          expiresAt,
          usesLeft,
          codeHash,
          knownTo: present(by ?? undefined),
        };
        return this.with({ invites: this.invites.set(invite.id, invite) });
      }
      case 'InviteRevoked':
        return this.with({ invites: this.invites.delete(fact.invite) });
      default:
        throw new Error('it is of a type that this release does not know');
    }
  }

  private using(id: string | undefined, member: Member): Roster {
    const invite = id === undefined ? undefined : this.invites.get(id);
    if (!invite) return this;
    const used = { ...invite, usesLeft: invite.usesLeft - 1, knownTo: [...invite.knownTo, member.id] };
    return this.with({ invites: used.usesLeft > 0 ? this.invites.set(used.id, used) : this.invites.delete(used.id) });
  }

  private change(id: string, change: Partial<Member>, envelope: Envelope): Roster {
    return this.put({ ...this.members.get(id), ...change }, envelope);
  }

  private put(after: Member, { revision }: Envelope): Roster {
    const { members, byTokenHash, byExternalId, changes } = this.parts;
    const change = { before: members.find(after.id), after };
    return this.with({
      members: members.put(after),
      byTokenHash: reindexed(byTokenHash, ({ tokens }) => tokens.map(({ hash }) => hash), change),
      byExternalId: reindexed(byExternalId, ({ externalId }) => present(externalId), change),
      changes: changes.set(revision, [...this.changesAt(revision), change]),
    });
  }

  private with(parts: Partial<Parts>): Roster {
    return new Roster({ ...this.parts, ...parts });
  }
}
