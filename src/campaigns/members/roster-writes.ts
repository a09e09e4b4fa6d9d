import { forbid } from '../../engine/commands/rights.js';
import { ServiceError } from '../../engine/errors.js';
import type { Seat } from '../access.js';
import type { Fact } from '../log/record.js';
import { write, type Idempotency } from '../log/write.js';
import type { Member } from './roster.js';
import { derive, mint, type PassKind } from './tokens.js';

/* What changes to members and to invites have in common. */

/** Writes a record that issues a token or an invite. It derives from the caller's own, so a retry can be told it again. */
export async function issue(
  seat: Seat,
  kind: PassKind,
  idempotency: Idempotency | undefined,
  decide: (seat: Seat, time: string) => Fact,
): Promise<{ token: string; revision: number }> {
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

export async function record(
  seat: Seat,
  idempotency: Idempotency | undefined,
  decide: (seat: Seat) => Fact,
): Promise<{ revision: number }> {
  const { kept } = await write(seat, idempotency, (current) => ({ fact: decide(current) }));
  return { revision: kept.revision };
}

/** GMs look after players and spectators. The owner looks after GMs and bots. */
export function requireCharge(seat: Seat, { role, bot = false }: Pick<Member, 'role'> & { bot?: boolean }): void {
  seat.requireGm('manage members');
  if (role === 'GM' || bot) seat.requireOwner('manage GMs and bots');
}
