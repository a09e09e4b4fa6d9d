import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { z } from 'zod';
import { ServiceError } from '../../campaigns/errors.js';
import { choice, identifier, listOf, shape, text } from '../../rules/shapes.js';
import { ERRORS, tell } from '../errors.js';

const mendable = Object.entries(ERRORS).flatMap(([code, treatment]) => (treatment.mendable ? code : []));

export const UserError = shape(
  'UserError',
  'Why a mutation was refused, when its caller can mend that. Nothing was written.',
  {
    code: choice('UserErrorCode', 'The kinds of refusal that a caller can mend.', mendable),
    message: text('A sentence that a player understands.'),
    field: text('The path of the input field at fault, such as `spell.targets.0.points`.').optional(),
    rule: text("The id of the catalogue's rule that refuses it.").optional(),
    limit: text('The name of the limit that it is over.').optional(),
    conflicts: listOf(
      identifier('An entry.'),
      'The first entries that a change to the timeline is in conflict with.',
    ).optional(),
  },
);

/** Gives back what a user can mend, and throws the rest on. */
export function asUserError(error: unknown): z.infer<typeof UserError> {
  const known = ServiceError.from(error);
  if (!known || !ERRORS[known.code].mendable) throw error;
  const { field, rule, limit, conflicts } = known.details;
  return {
    code: known.code,
    message: known.message,
    field,
    rule,
    limit,
    conflicts: conflicts?.map(({ entry }) => entry),
  };
}

export const errorFormatter =
  (report: (error: unknown) => void) =>
  (formatted: GraphQLFormattedError, thrown: unknown): GraphQLFormattedError => {
    const cause =
      thrown instanceof GraphQLError && ServiceError.from(thrown.originalError)
        ? thrown.originalError
        : unwrapResolverError(thrown);
    // GraphQL's own errors are about the query, and safe to show.
    if (cause instanceof GraphQLError) return formatted;
    const { code, message, details } = tell(cause, report);
    return { message, locations: formatted.locations, path: formatted.path, extensions: { code, ...details } };
  };
