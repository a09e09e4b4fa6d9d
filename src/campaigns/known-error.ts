import { Refusal } from '../engine/commands/refusal.js';
import { ServiceError } from '../engine/errors.js';
import { TimelineError } from '../engine/timeline/rewrite.js';
import { StoreTimedOut, StoreUnavailable } from '../store/event-log.js';

/** The errors of the layers below, as the service reports them. Anything else is a fault of ours. */
export function knownError(error: unknown): ServiceError | undefined {
  if (error instanceof ServiceError) return error;
  if (error instanceof Refusal)
    return new ServiceError(error.code, error.message, { rule: error.rule, field: error.field });
  if (error instanceof TimelineError) return new ServiceError(error.code, error.message, { rule: 'table.timeline' });
  if (error instanceof StoreUnavailable) {
    const advice =
      'The store is not answering. A write may or may not have landed, so retry it with the same idempotency key.';
    const limit = error instanceof StoreTimedOut ? 'storeCallMs' : undefined;
    return new ServiceError('STORE_UNAVAILABLE', advice, { retryAfterSeconds: 1, limit });
  }
  return undefined;
}
