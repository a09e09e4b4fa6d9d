import { StoreTimedOut, StoreUnavailable } from '../store/event-log.js';
import { Refusal } from './commands/refusal.js';
import { TimelineError, type Conflict } from './timeline/rewrite.js';
import type { LimitName, Limits } from './limits.js';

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

  /** The errors of the layers below, as the service reports them. Anything else is a fault of ours. */
  static from(error: unknown): ServiceError | undefined {
    if (error instanceof ServiceError) return error;
    if (error instanceof Refusal) return new ServiceError(error.code, error.message, { rule: error.rule });
    if (error instanceof TimelineError) return new ServiceError(error.code, error.message, { rule: 'table.timeline' });
    if (error instanceof StoreUnavailable) {
      const advice =
        'The store is not answering. A write may or may not have landed, so retry it with the same idempotency key.';
      const limit = error instanceof StoreTimedOut ? 'storeCallMs' : undefined;
      return new ServiceError('STORE_UNAVAILABLE', advice, { retryAfterSeconds: 1, limit });
    }
    return undefined;
  }
}

export const invalid = (message: string, field?: string): ServiceError =>
  new ServiceError('INVALID_INPUT', message, { field });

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
