import type { Actor } from '../../engine/actor.js';
import { noSuch } from '../../engine/commands/refusal.js';
import type { Access } from '../access.js';
import type { Idempotency } from '../log/write.js';
import type { Invite } from './answers.js';
import { inviteId } from './member.js';
import { issue, record, requireCharge } from './roster-writes.js';

export interface InviteTerms {
  readonly role: Actor['role'];
  readonly expiresInSeconds: number;
  readonly uses: number;
}

/** Those that can still be accepted, oldest first. */
export function openInvites({ aggregate, campaign }: Access): Invite[] {
  const now = campaign.host.now().toISOString();
  return [...aggregate.roster.invites.values()]
    .filter(({ expiresAt }) => expiresAt > now)
    .map(({ codeHash, ...invite }) => invite);
}

export async function createInvite(
  access: Access,
  { role, expiresInSeconds, uses }: InviteTerms,
  idempotency?: Idempotency,
): Promise<{ id: string; code: string; revision: number }> {
  const { token: code, revision } = await issue(access, 'invite', idempotency, (current, time) => {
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

export function revokeInvite(access: Access, id: string, idempotency?: Idempotency): Promise<{ revision: number }> {
  return record(access, idempotency, (current) => {
    current.requireGm('revoke an invite');
    if (!current.aggregate.roster.invites.has(id)) throw noSuch('invite', id);
    return { type: 'InviteRevoked', invite: id };
  });
}
