import { noSuch, refuseByRule } from '../../engine/commands/refusal.js';
import { forbid } from '../../engine/commands/rights.js';
import { overLimit } from '../../engine/errors.js';
import type { Access } from '../access.js';
import type { Idempotency } from '../log/write.js';
import { canWrite, type HeldToken, tokenId } from './member.js';
import { type Issued, issue, record, selfOrCharge } from './roster-writes.js';

export function tokensOf(access: Access, id: string): readonly HeldToken[] {
  const { tokens } = selfOrCharge(access, id);
  if (access.caller.publicView) forbid("A member's tokens are their own affair, and have no public view.");
  return tokens;
}

export async function addToken(
  access: Access,
  id: string,
  { label, readOnly }: { label: string; readOnly: boolean },
  idempotency?: Idempotency,
): Promise<Issued> {
  const issued = await issue(access, 'annals', idempotency, (current) => {
    const { limits } = current.campaign.host;
    const { name, revoked, tokens } = selfOrCharge(current, id);
    if (revoked) refuseByRule('table.rights', `${name} is revoked. To let them back, rotate their token.`);
    if (tokens.length >= limits.get('tokensPerMember'))
      throw overLimit('LIMIT_REACHED', limits, 'tokensPerMember', `Revoke one of ${name}'s tokens first.`);
    return { type: 'TokenAdded', member: id, label, readOnly };
  });
  return { id: tokenId(issued.revision), ...issued };
}

export function revokeToken(
  access: Access,
  id: string,
  token: string,
  idempotency?: Idempotency,
): Promise<{ revision: number }> {
  return record(access, idempotency, (current) => {
    const { isOwner, tokens } = selfOrCharge(current, id);
    const others = tokens.filter((held) => held.id !== token);
    if (others.length === tokens.length) throw noSuch('token of that member with the id', token);
    if (isOwner && !canWrite(others))
      refuseByRule('table.rights', "The owner's last token that can write can be rotated, but not revoked.");
    return { type: 'TokenRemoved', member: id, token };
  });
}
