import { noSuch, refuseByRule } from '../../engine/commands/refusal.js';
import { overLimit } from '../../engine/errors.js';
import type { Limits } from '../../engine/limits.js';
import type { Seat } from '../access.js';
import type { Idempotency } from '../log/write.js';
import { issue, record, requireCharge } from './roster-writes.js';
import { memberId, type Member, type Roster } from './roster.js';

export interface Issued {
  readonly id: string;
  readonly token: string;
  readonly revision: number;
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
      refuseByRule('table.rights', 'The owner is a GM. Hand the campaign over first.');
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
      refuseByRule('table.rights', "The owner's token can be rotated, but not revoked.");
    return { type: 'TokenRevoked', member: id };
  });
}

export function handOver(seat: Seat, id: string, idempotency?: Idempotency): Promise<{ revision: number }> {
  return record(seat, idempotency, (current) => {
    current.requireOwner('hand it over');
    const heir = memberNamed(current, id);
    if (heir.tokenHash === undefined)
      refuseByRule('table.rights', `${heir.name} has no token, and so can't take the campaign over.`);
    return { type: 'OwnerChanged', member: id };
  });
}
