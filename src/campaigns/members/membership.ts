import { refuseByRule } from '../../engine/commands/refusal.js';
import { forbid } from '../../engine/commands/rights.js';
import { overLimit, ServiceError } from '../../engine/errors.js';
import type { Limits } from '../../engine/limits.js';
import type { Access } from '../access.js';
import { type Idempotency, write } from '../log/write.js';
import { type Invite, MOST_INVITES_TOLD } from './answers.js';
import { openInvites } from './invites.js';
import { canWrite, type Member, memberId } from './member.js';
import type { Roster } from './roster.js';
import { type Issued, issue, memberNamed, record, requireCharge, selfOrCharge } from './roster-writes.js';

export function requireRoom({ members }: Roster, limits: Limits): void {
  const seated = [...members].filter(({ revoked }) => !revoked).length;
  if (seated >= limits.get('members')) throw overLimit('LIMIT_REACHED', limits, 'members', 'The table is full.');
}

/** A revoked member keeps theirs, so that a bot doesn't take them for a newcomer. */
function requireUnclaimed({ aggregate }: Access, externalId: string | undefined): void {
  const bearer = externalId === undefined ? undefined : aggregate.roster.knownAs(externalId);
  if (!bearer) return;
  const message = `${bearer.name} (${bearer.id}) has that externalId already.`;
  throw new ServiceError('AGAINST_THE_RULES', message, { field: 'externalId', rule: 'table.references' });
}

export async function addMember(
  access: Access,
  { name, role, bot, externalId }: Pick<Member, 'name' | 'role' | 'bot'> & { externalId?: string },
  idempotency?: Idempotency,
): Promise<Issued> {
  const issued = await issue(access, 'annals', idempotency, (current) => {
    requireCharge(current, { role, bot });
    requireRoom(current.aggregate.roster, current.campaign.host.limits);
    requireUnclaimed(current, externalId);
    return { type: 'MemberAdded', name, role, bot, externalId };
  });
  return { id: memberId(issued.revision), ...issued };
}

export function changeMember(
  access: Access,
  id: string,
  change: Partial<Pick<Member, 'name' | 'role' | 'externalId'>>,
  idempotency?: Idempotency,
): Promise<{ revision: number }> {
  return record(access, idempotency, (current) => {
    const member = selfOrCharge(current, id);
    const { name = member.name, role = member.role } = change;
    if (role !== member.role) requireCharge(current, { role });
    if (role !== 'GM' && member.isOwner)
      refuseByRule('table.rights', 'The owner is a GM. Hand the campaign over first.');
    const externalId = change.externalId === '' ? undefined : (change.externalId ?? member.externalId);
    if (externalId !== member.externalId) {
      // A player who could choose theirs could pass for someone else, or find out who is at the table.
      current.requireGm('change an externalId');
      if (current.caller.publicView) forbid('An externalId is a secret, and has no public view.');
      requireUnclaimed(current, externalId);
    }
    return { type: 'MemberChanged', member: id, name, role, externalId };
  });
}

/** All the member's old tokens stop working. */
export async function rotateToken(access: Access, id: string, idempotency?: Idempotency): Promise<Issued> {
  const issued = await issue(access, 'annals', idempotency, (current) => {
    if (selfOrCharge(current, id).revoked) requireRoom(current.aggregate.roster, current.campaign.host.limits);
    return { type: 'TokenIssued', member: id };
  });
  return { id, ...issued };
}

export async function revokeMember(
  access: Access,
  id: string,
  idempotency?: Idempotency,
): Promise<{ revision: number; openInvites?: Invite[] }> {
  const { logged, access: after } = await write(access, idempotency, (current) => {
    if (selfOrCharge(current, id).isOwner)
      refuseByRule('table.rights', "The owner's token can be rotated, but not revoked.");
    return { fact: { type: 'TokenRevoked', member: id } };
  });
  const { revision } = logged;
  if (after.viewer.role !== 'GM') return { revision };
  // Any code will do for whoever has seen it, in a channel for instance.
  const isKnown = ({ knownTo }: Invite): number => Number(knownTo.includes(id));
  const waysBack = openInvites(after).sort((a, b) => isKnown(b) - isKnown(a));
  return { revision, openInvites: waysBack.slice(0, MOST_INVITES_TOLD) };
}

export function handOver(access: Access, id: string, idempotency?: Idempotency): Promise<{ revision: number }> {
  return record(access, idempotency, (current) => {
    current.requireOwner('hand it over');
    const heir = memberNamed(current, id);
    if (!canWrite(heir.tokens))
      refuseByRule('table.rights', `${heir.name} has no token that can write, and so can't take the campaign over.`);
    return { type: 'OwnerChanged', member: id };
  });
}
