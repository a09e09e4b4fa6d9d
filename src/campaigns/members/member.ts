import type { Actor } from '../../engine/actor.js';

export const ROLES = ['GM', 'PLAYER', 'SPECTATOR'] as const satisfies readonly Actor['role'][];

/** What is kept of a token that works. */
export interface HeldToken {
  readonly id: string;
  readonly hash: string;
  /** The token that a member joins with, or is rotated to, has none. */
  readonly label: string | null;
  readonly readOnly: boolean;
  readonly issuedAt: string;
  readonly issuedBy: string | null;
}

export interface Member extends Actor {
  readonly name: string;
  readonly isOwner: boolean;
  /** A bot can act as other members. */
  readonly bot: boolean;
  readonly revoked: boolean;
  readonly externalId: string | undefined;
  /** Oldest first. */
  readonly tokens: readonly HeldToken[];
}

export interface Invite {
  readonly id: string;
  readonly role: Actor['role'];
  readonly expiresAt: string;
  readonly usesLeft: number;
  readonly codeHash: string | undefined;
  /** Whoever made it, and those who joined by it. */
  readonly knownTo: readonly string[];
}

export const memberId = (revision: number): string => `m${revision}`;
export const inviteId = (revision: number): string => `i${revision}`;
export const tokenId = (revision: number): string => `t${revision}`;

export const canWrite = (tokens: readonly HeldToken[]): boolean => tokens.some(({ readOnly }) => !readOnly);
