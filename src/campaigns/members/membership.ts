import { noSuch, Refusal } from '../../rules/refusal.js';
import { forbid } from '../../rules/rights.js';
import type { Actor } from '../../rules/ruleset.js';
import { overLimit, ServiceError } from '../errors.js';
import type { Limits } from '../limits.js';
import type { Seat } from '../seat.js';
import type { Fact } from '../store/record.js';
import { write, type Idempotency } from '../writing/write.js';
import { inviteId, memberId, type Member, type Roster } from './roster.js';
import { derive, mint, type PassKind } from './tokens.js';

export interface Issued {
  readonly id: string;
  readonly token: string;
  readonly revision: number;
}

/** Writes a record that issues a token or an invite. It derives from the caller's own, so a retry can be told it again. */
async function issue(
  seat: Seat,
  kind: PassKind,
  idempotency: Idempotency | undefined,
  decide: (seat: Seat, time: string) => Fact,
): Promise<Omit<Issued, 'id'>> {
  if (seat.caller.publicView) forbid('A token or an invite is a secret, and has no public view.');
  const passFor = (revision: number, recordId: string): ReturnType<typeof mint> =>
    mint(kind, seat.campaign.id, revision, derive(seat.caller.token.text, recordId));
  const { kept } = await write(seat, idempotency, (current, { revision, recordId, time }) => ({
    fact: decide(current, time),
    credentials: { hash: passFor(revision, recordId).hash },
  }));
  const pass = passFor(kept.revision, kept.id);
  if (pass.hash !== kept.record.credentials?.hash)
    throw new ServiceError('IDEMPOTENCY_KEY_REUSED', 'That idempotency key was used with another token.');
  return { token: pass.text, revision: kept.revision };
}

async function record(
  seat: Seat,
  idempotency: Idempotency | undefined,
  decide: (seat: Seat) => Fact,
): Promise<{ revision: number }> {
  const { kept } = await write(seat, idempotency, (current) => ({ fact: decide(current) }));
  return { revision: kept.revision };
}

/** GMs look after players and spectators. The owner looks after GMs and bots. */
function requireCharge(seat: Seat, { role, bot = false }: Pick<Member, 'role'> & { bot?: boolean }): void {
  seat.requireGm('manage members');
  if (role === 'GM' || bot) seat.requireOwner('manage GMs and bots');
}

function memberNamed({ snapshot }: Seat, id: string): Member {
  const member = snapshot.roster.members.find(id);
  if (!member) throw noSuch('member', id);
  return member;
}

/** The member, if they are the caller or in the caller's charge. */
function selfOrCharge(seat: Seat, id: string): Member {
  const member = memberNamed(seat, id);
  if (member.id !== seat.member.id) requireCharge(seat, member);
  return member;
}

function refuse(message: string): never {
  throw new Refusal('AGAINST_THE_RULES', 'table.rights', message);
}

export function requireRoom({ members }: Roster, limits: Limits): void {
  const seated = [...members].filter(({ revoked }) => !revoked).length;
  if (seated >= limits.get('members')) throw overLimit('LIMIT_REACHED', limits, 'members', 'The table is full.');
}

export async function addMember(
  seat: Seat,
  { name, role, bot }: Pick<Member, 'name' | 'role' | 'bot'>,
  idempotency?: Idempotency,
): Promise<Issued> {
  const issued = await issue(seat, 'annals', idempotency, (current) => {
    requireCharge(current, { role, bot });
    requireRoom(current.snapshot.roster, current.campaign.host.limits);
    return { type: 'MemberAdded', name, role, bot };
  });
  return { id: memberId(issued.revision), ...issued };
}

export function changeMember(
  seat: Seat,
  id: string,
  change: Partial<Pick<Member, 'name' | 'role'>>,
  idempotency?: Idempotency,
): Promise<{ revision: number }> {
  return record(seat, idempotency, (current) => {
    const member = selfOrCharge(current, id);
    const { name = member.name, role = member.role } = change;
    if (role !== member.role) requireCharge(current, { role });
    if (role !== 'GM' && id === current.snapshot.roster.owner)
      refuse('The owner is a GM. Hand the campaign over first.');
    return { type: 'MemberChanged', member: id, name, role };
  });
}

/** The member's old token, if they have one, stops working. */
export async function rotateToken(seat: Seat, id: string, idempotency?: Idempotency): Promise<Issued> {
  const issued = await issue(seat, 'annals', idempotency, (current) => {
    if (selfOrCharge(current, id).revoked) requireRoom(current.snapshot.roster, current.campaign.host.limits);
    return { type: 'TokenIssued', member: id };
  });
  return { id, ...issued };
}

export function revokeMember(seat: Seat, id: string, idempotency?: Idempotency): Promise<{ revision: number }> {
  return record(seat, idempotency, (current) => {
    if (selfOrCharge(current, id).id === current.snapshot.roster.owner)
      refuse("The owner's token can be rotated, but not revoked.");
    return { type: 'TokenRevoked', member: id };
  });
}

export function handOver(seat: Seat, id: string, idempotency?: Idempotency): Promise<{ revision: number }> {
  return record(seat, idempotency, (current) => {
    current.requireOwner('hand it over');
    const heir = memberNamed(current, id);
    if (heir.tokenHash === undefined) refuse(`${heir.name} has no token, and so can't take the campaign over.`);
    return { type: 'OwnerChanged', member: id };
  });
}

export interface InviteTerms {
  readonly role: Actor['role'];
  readonly expiresInSeconds: number;
  readonly uses: number;
}

export async function createInvite(
  seat: Seat,
  { role, expiresInSeconds, uses }: InviteTerms,
  idempotency?: Idempotency,
): Promise<{ id: string; code: string; revision: number }> {
  const { token: code, revision } = await issue(seat, 'invite', idempotency, (current, time) => {
    requireCharge(current, { role });
    return {
      type: 'InviteCreated',
      role,
      uses,
      expiresAt: new Date(Date.parse(time) + 1000 * expiresInSeconds).toISOString(),
    };
  });
  return { id: inviteId(revision), code, revision };
}

export function revokeInvite(seat: Seat, id: string, idempotency?: Idempotency): Promise<{ revision: number }> {
  return record(seat, idempotency, (current) => {
    current.requireGm('revoke an invite');
    if (!current.snapshot.roster.invites.has(id)) throw noSuch('invite', id);
    return { type: 'InviteRevoked', invite: id };
  });
}
