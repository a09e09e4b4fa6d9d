import { knownError } from '../campaigns/known-error.js';
import { type ErrorCode, ServiceError } from '../engine/errors.js';

interface Treatment {
  readonly status: number;
  readonly title: string;
  /** Whether a user can mend it, so that GraphQL gives it among a payload's `userErrors`. */
  readonly mendable?: true;
}

export const ERRORS: Readonly<Record<ErrorCode, Treatment>> = {
  INVALID_INPUT: { status: 400, title: 'Malformed input', mendable: true },
  CONTRADICTORY_EDITS: { status: 400, title: 'An entry is edited twice', mendable: true },
  UNAUTHENTICATED: { status: 401, title: 'No valid token' },
  FORBIDDEN: { status: 403, title: 'Not yours to do' },
  NOT_FOUND: { status: 404, title: 'No such thing', mendable: true },
  METHOD_NOT_ALLOWED: { status: 405, title: 'Not a method of this address' },
  STALE_REVISION: { status: 409, title: 'The campaign has moved on', mendable: true },
  RETCON_CONFLICT: { status: 409, title: 'In conflict with later entries', mendable: true },
  RETCON_SUPERSEDED: { status: 409, title: 'A later change stands in the way', mendable: true },
  IDEMPOTENCY_KEY_REUSED: { status: 409, title: 'The idempotency key was used for something else', mendable: true },
  TOO_LARGE: { status: 413, title: 'Too large', mendable: true },
  AGAINST_THE_RULES: { status: 422, title: 'Against the rules', mendable: true },
  NOTHING_TO_UNDO: { status: 422, title: 'Nothing to undo', mendable: true },
  NOTHING_TO_REDO: { status: 422, title: 'Nothing to redo', mendable: true },
  FIGHT_REQUIRED: { status: 422, title: 'Say which fight', mendable: true },
  LIMIT_REACHED: { status: 422, title: 'A limit is reached', mendable: true },
  TOO_MANY_REQUESTS: { status: 429, title: 'Too many requests' },
  INTERNAL: { status: 500, title: 'A fault in the service' },
  CAMPAIGN_UNREADABLE: { status: 500, title: 'The campaign is out of service' },
  STORE_UNAVAILABLE: { status: 503, title: 'The store is not answering' },
};

/** What a caller is told of any error. A fault of ours is reported, and its details are kept from the caller. */
export function tell(error: unknown, report: (error: unknown) => void): ServiceError {
  const known = knownError(error);
  if (!known || ERRORS[known.code].status >= 500) report(error);
  return known ?? new ServiceError('INTERNAL', 'Something went wrong in the service. Its log has the details.');
}
