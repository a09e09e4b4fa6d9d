import { ServiceError } from '../../engine/errors.js';
import type { Access, Caller } from '../access.js';
import type { Campaigns } from '../campaigns.js';
import { derive, isSameSecret } from './tokens.js';

/*
 * A ticket stands for a token in the address of a feed, for a short while. It is signed with that token's hash, which
 * every instance can read, so nothing is stored for it, and it is worth nothing once the token is revoked.
 */

const TICKET = /^ticket\.([0-9a-f]{20})\.([1-9]\d{0,8})\.([\w-]{43})\.((\d+)\.(\w+)\.(own|public))$/;

export function issueTicket({ campaign, caller, member }: Access): { ticket: string; expiresAt: string } {
  const { host, id } = campaign;
  const { revision, hash } = caller.token;
  const expiry = host.now().getTime() + host.limits.get('feedTicketMs');
  const terms = [expiry, member.id, caller.publicView ? 'public' : 'own'].join('.');
  return {
    ticket: ['ticket', id, revision, derive(hash, terms), terms].join('.'),
    expiresAt: new Date(expiry).toISOString(),
  };
}

/** Whom a ticket was issued to. */
export async function redeemTicket(campaigns: Campaigns, text: string): Promise<Caller> {
  const [, campaign, issuedAt, signature = '', terms = '', expiry, actAs, view] = TICKET.exec(text) ?? [];
  const revision = Number(issuedAt);
  if (campaign !== undefined && Number(expiry) > campaigns.host.now().getTime()) {
    const hash = await campaigns.hashIssuedAt({ campaign, revision });
    if (hash !== undefined && isSameSecret(signature, derive(hash, terms)))
      return { token: { text, campaign, revision, hash }, actAs, publicView: view === 'public' };
  }
  throw new ServiceError('UNAUTHENTICATED', 'That is no ticket, or it has expired. Ask for another.', {
    field: 'ticket',
  });
}
