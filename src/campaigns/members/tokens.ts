import { createHmac, hash, randomBytes, timingSafeEqual } from 'node:crypto';

/**
 * A token or an invite code. It names its campaign and the record that issued it, so that it can be checked
 * against that one record before anything is loaded. Only its hash is stored.
 */
export interface Token {
  readonly text: string;
  readonly campaign: string;
  readonly revision: number;
  readonly hash: string;
}

export type TokenKind = 'annals' | 'invite';

export const randomSecret = (): string => randomBytes(24).toString('base64url');

export const newCampaignId = (): string => randomBytes(10).toString('hex');

export const digest = (text: string): string => hash('sha256', text, 'base64url');

export const derive = (secret: string, purpose: string): string =>
  createHmac('sha256', secret).update(purpose).digest('base64url');

export const isSameSecret = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(digest(a)), Buffer.from(digest(b)));

export function mint(kind: TokenKind, campaign: string, revision: number, secret = randomSecret()): Token {
  const text = [kind, campaign, revision, secret].join('.');
  return { text, campaign, revision, hash: digest(text) };
}

export function parseToken(kind: TokenKind, text: string | undefined): Token | undefined {
  const [, prefix, campaign, revision] = /^(\w+)\.([0-9a-f]{20})\.([1-9]\d{0,8})\.[\w-]{32,43}$/.exec(text ?? '') ?? [];
  return text && campaign && prefix === kind
    ? { text, campaign, revision: Number(revision), hash: digest(text) }
    : undefined;
}

/** Whether a text has, anywhere in it, a token, an invite code or a ticket, which all begin alike. */
export const holdsToken = (text: string): boolean => /\.[0-9a-f]{20}\.\d+\.[\w-]{32}/.test(text);
