import { noSuch, type Refusal } from './commands/refusal.js';
import type { LimitName, Limits } from './limits.js';
import type { Conflict, TimelineError } from './timeline/rewrite.js';

export type ErrorCode =
  | Refusal['code']
  | TimelineError['code']
  | 'INVALID_INPUT'
  | 'UNAUTHENTICATED'
  | 'METHOD_NOT_ALLOWED'
  | 'STALE_REVISION'
  | 'RETCON_CONFLICT'
  | 'IDEMPOTENCY_KEY_REUSED'
  | 'TOO_LARGE'
  | 'LIMIT_REACHED'
  | 'TOO_MANY_REQUESTS'
  | 'STORE_UNAVAILABLE'
  | 'CAMPAIGN_UNREADABLE'
  | 'INTERNAL';

export interface ErrorDetails {
  /** The path of the input field at fault. */
  readonly field?: string;
  /** The line at fault, if that field is a text of many. */
  readonly line?: number;
  readonly rule?: string;
  readonly limit?: LimitName;
  readonly conflicts?: readonly Conflict[];
  readonly retryAfterSeconds?: number;
}

/** Whatever a caller is told went wrong. */
export class ServiceError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

export const invalid = (message: string, field?: string): ServiceError =>
  new ServiceError('INVALID_INPUT', message, { field });

/** For a parameter that names what isn't there, or what is hidden from the caller. */
export function notFound(kind: string, id: string, field: string): ServiceError {
  const { code, message, rule } = noSuch(kind, id);
  return new ServiceError(code, message, { rule, field });
}

export const unauthenticated = (): ServiceError =>
  new ServiceError('UNAUTHENTICATED', 'Send a valid token, as "Authorization: Bearer …".');

export function overLimit(
  code: ErrorCode,
  limits: Limits,
  limit: LimitName,
  what: string,
  more?: ErrorDetails,
): ServiceError {
  return new ServiceError(code, `${what} ${limits.describe(limit)}`, { limit, ...more });
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
