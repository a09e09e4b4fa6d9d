import { noSuch } from '../../engine/commands/refusal.js';
import { forbid } from '../../engine/commands/rights.js';
import { ServiceError } from '../../engine/errors.js';
import type { Access } from '../access.js';
import type { Fact } from '../log/record.js';
import { type Idempotency, write } from '../log/write.js';
import type { Member } from './member.js';
import { derive, mint, type TokenKind } from './tokens.js';

/* What changes to members, tokens and invites have in common. */

export interface Issued {
  readonly id: string;
  readonly token: string;
  readonly revision: number;
}

/** Writes a record that issues a token or an invite. It derives from the caller's own, so a retry can be told it again. */
export async function issue(
  access: Access,
  kind: TokenKind,
  idempotency: Idempotency | undefined,
  decide: (access: Access, time: string) => Fact,
): Promise<{ token: string; revision: number }> {
  if (access.caller.publicView) forbid('A token or an invite is a secret, and has no public view.');
  const tokenFor = (revision: number, recordId: string): ReturnType<typeof mint> =>
    mint(kind, access.campaign.id, revision, derive(access.caller.token.text, recordId));
  const { logged } = await write(access, idempotency, (current, { revision, recordId, time }) => ({
    fact: decide(current, time),
    credentials: { hash: tokenFor(revision, recordId).hash },
  }));
  const pass = tokenFor(logged.revision, logged.id);
  if (pass.hash !== logged.record.credentials?.hash)
    throw new ServiceError('IDEMPOTENCY_KEY_REUSED', 'That idempotency key was used with another token.');
  return { token: pass.text, revision: logged.revision };
}

export async function record(
  access: Access,
  idempotency: Idempotency | undefined,
  decide: (access: Access) => Fact,
): Promise<{ revision: number }> {
  const { logged } = await write(access, idempotency, (current) => ({ fact: decide(current) }));
  return { revision: logged.revision };
}

/** GMs look after players and spectators. The owner looks after GMs and bots. */
export function requireCharge(access: Access, { role, bot = false }: Pick<Member, 'role'> & { bot?: boolean }): void {
  access.requireGm('manage members');
  if (role === 'GM' || bot) access.requireOwner('manage GMs and bots');
}

export function memberNamed({ aggregate }: Access, id: string): Member {
  const member = aggregate.roster.members.find(id);
  if (!member) throw noSuch('member', id);
  return member;
}

/** The member, if they are the caller or in the caller's charge. */
export function selfOrCharge(access: Access, id: string): Member {
  const member = memberNamed(access, id);
  if (member.id !== access.member.id) requireCharge(access, member);
  return member;
}
