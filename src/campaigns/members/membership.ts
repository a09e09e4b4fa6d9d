import { noSuch, refuseByRule } from '../../engine/commands/refusal.js';
import { overLimit } from '../../engine/errors.js';
import type { Limits } from '../../engine/limits.js';
import type { Access } from '../access.js';
import type { Idempotency } from '../log/write.js';
import { type Member, memberId, type Roster } from './roster.js';
import { issue, record, requireCharge } from './roster-writes.js';

export interface Issued {
  readonly id: string;
  readonly token: string;
  readonly revision: number;
}

function memberNamed({ aggregate }: Access, id: string): Member {
  const member = aggregate.roster.members.find(id);
  if (!member) throw noSuch('member', id);
  return member;
}

/** The member, if they are the caller or in the caller's charge. */
function selfOrCharge(access: Access, id: string): Member {
  const member = memberNamed(access, id);
  if (member.id !== access.member.id) requireCharge(access, member);
  return member;
}

export function requireRoom({ members }: Roster, limits: Limits): void {
  const seated = [...members].filter(({ revoked }) => !revoked).length;
  if (seated >= limits.get('members')) throw overLimit('LIMIT_REACHED', limits, 'members', 'The table is full.');
}

export async function addMember(
  access: Access,
  { name, role, bot }: Pick<Member, 'name' | 'role' | 'bot'>,
  idempotency?: Idempotency,
): Promise<Issued> {
  const issued = await issue(access, 'annals', idempotency, (current) => {
    requireCharge(current, { role, bot });
    requireRoom(current.aggregate.roster, current.campaign.host.limits);
    return { type: 'MemberAdded', name, role, bot };
  });
  return { id: memberId(issued.revision), ...issued };
}

export function changeMember(
  access: Access,
  id: string,
  change: Partial<Pick<Member, 'name' | 'role'>>,
  idempotency?: Idempotency,
): Promise<{ revision: number }> {
  return record(access, idempotency, (current) => {
    const member = selfOrCharge(current, id);
    const { name = member.name, role = member.role } = change;
    if (role !== member.role) requireCharge(current, { role });
    if (role !== 'GM' && id === current.aggregate.roster.owner)
      refuseByRule('table.rights', 'The owner is a GM. Hand the campaign over first.');
    return { type: 'MemberChanged', member: id, name, role };
  });
}

/** The member's old token, if they have one, stops working. */
export async function rotateToken(access: Access, id: string, idempotency?: Idempotency): Promise<Issued> {
  const issued = await issue(access, 'annals', idempotency, (current) => {
    if (selfOrCharge(current, id).revoked) requireRoom(current.aggregate.roster, current.campaign.host.limits);
    return { type: 'TokenIssued', member: id };
  });
  return { id, ...issued };
}

export function revokeMember(access: Access, id: string, idempotency?: Idempotency): Promise<{ revision: number }> {
  return record(access, idempotency, (current) => {
    if (selfOrCharge(current, id).id === current.aggregate.roster.owner)
      refuseByRule('table.rights', "The owner's token can be rotated, but not revoked.");
    return { type: 'TokenRevoked', member: id };
  });
}

export function handOver(access: Access, id: string, idempotency?: Idempotency): Promise<{ revision: number }> {
  return record(access, idempotency, (current) => {
    current.requireOwner('hand it over');
    const heir = memberNamed(current, id);
    if (heir.tokenHash === undefined)
      refuseByRule('table.rights', `${heir.name} has no token, and so can't take the campaign over.`);
    return { type: 'OwnerChanged', member: id };
  });
}
