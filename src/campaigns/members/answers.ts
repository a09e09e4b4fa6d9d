import type { z } from 'zod';
import type { Actor } from '../../engine/actor.js';
import { revision } from '../../engine/queries/answers.js';
import { choice, flag, identifier, listOf, shape, text, whole } from '../../engine/shapes.js';
import { type Member as SeatedMember, ROLES } from './member.js';

export const Role = choice(
  'Role',
  'A GM acts for anyone and sees everything. A player acts for their own characters. A spectator watches.',
  ROLES,
);
export type Role = z.infer<typeof Role>;

export const Member = shape('Member', 'Someone at the table.', {
  id: identifier("The member's id."),
  name: text("The member's name."),
  role: Role,
  isOwner: flag('Whether this GM owns the campaign.'),
  bot: flag('Whether its token can act as other members.'),
  isRevoked: flag('Whether their token was revoked, and they have been given none since.'),
  hasToken: flag('False once all their tokens are revoked, and for a member who came with an import or a fork.'),
  externalId: text('What another system, such as a chat, knows them by. For GMs and that member only.').nullable(),
});
export type Member = z.infer<typeof Member>;

export function viewMember(member: SeatedMember, viewer: Actor): Member {
  const { id, name, role, isOwner, bot, revoked, tokens, externalId = null } = member;
  return {
    id,
    name,
    role,
    isOwner,
    bot,
    isRevoked: revoked,
    hasToken: tokens.length > 0,
    externalId: viewer.role === 'GM' || viewer.id === id ? externalId : null,
  };
}

export const Invite = shape('Invite', 'A way for someone to join by themselves.', {
  id: identifier("The invite's id."),
  role: Role,
  expiresAt: text('When it stops working, in ISO 8601.'),
  usesLeft: whole('How many more can join by it.'),
  knownTo: listOf(identifier('A member.'), 'Who is sure to have seen its code: its maker, and those who joined by it.'),
});
export type Invite = z.infer<typeof Invite>;

export const MOST_INVITES_TOLD = 100;

/** `revokeMember` was released with this type, so what it tells can't have a type of its own. */
export const Written = shape('Write', 'A change to the members, the invites or the campaign.', {
  revision,
  openInvites: listOf(
    Invite,
    `Only for a GM, from \`revokeMember\`: up to ${MOST_INVITES_TOLD} invites by which the member could join again. Those that they are known to have seen come first.`,
  ).optional(),
});
