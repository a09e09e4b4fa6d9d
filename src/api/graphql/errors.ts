import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { z } from 'zod';
import { knownError } from '../../campaigns/known-error.js';
import { choice, shape, text } from '../../engine/shapes.js';
import { errorFields } from '../error-fields.js';
import { ERRORS, tell } from '../errors.js';

const mendable = Object.entries(ERRORS).flatMap(([code, treatment]) => (treatment.mendable ? code : []));

export const UserError = shape(
  'UserError',
  'Why a mutation was refused, when its caller can mend that. Nothing was written.',
  {
    code: choice('UserErrorCode', 'The kinds of refusal that a caller can mend.', mendable),
    message: text('A sentence that a player understands.'),
    ...errorFields,
  },
);

/** Gives back what a user can mend, and throws the rest on. */
export function asUserError(error: unknown): z.infer<typeof UserError> {
  const known = knownError(error);
  if (!known || !ERRORS[known.code].mendable) throw error;
  return { code: known.code, message: known.message, ...known.details };
}

export const errorFormatter =
  (report: (error: unknown) => void) =>
  (formatted: GraphQLFormattedError, thrown: unknown): GraphQLFormattedError => {
    const cause =
      thrown instanceof GraphQLError && knownError(thrown.originalError)
        ? thrown.originalError
        : unwrapResolverError(thrown);
    // GraphQL's own errors are about the query, and safe to show.
    if (cause instanceof GraphQLError) return formatted;
    const { code, message, details } = tell(cause, report);
    return { message, locations: formatted.locations, path: formatted.path, extensions: { code, ...details } };
  };
