import { noSuch } from '../../engine/commands/refusal.js';
import type { Actor } from '../../engine/game.js';
import type { Seat } from '../access.js';
import type { Idempotency } from '../log/write.js';
import { issue, record, requireCharge } from './roster-writes.js';
import { inviteId } from './roster.js';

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
