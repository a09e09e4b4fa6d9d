import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { graphql } from '../generated/gql.js';
import type { RefusalFragment } from '../generated/graphql.js';
import { fitted } from './schema.js';
import { refusalInWords } from './wording.js';

graphql(`
  fragment Refusal on UserError {
    code
    message
    field
  }
`);

/** The text of an operation, with the types of its answer and its variables. */
export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> & { toString(): string };

/** Its message is in the table's words. */
export class ApiError extends Error {
  readonly code: string;

  constructor(refusal: { code: string; message: string; field?: string | null }) {
    super(refusalInWords(refusal));
    this.code = refusal.code;
  }
}

export const hasCode = (error: unknown, ...codes: string[]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

/** Whether the same request may well succeed in a moment. */
export const isPassing = (error: unknown): boolean => hasCode(error, 'UNREACHABLE', 'STORE_UNAVAILABLE');

interface Answer<Data> {
  readonly data?: Data | null;
  readonly errors?: readonly {
    readonly message: string;
    readonly extensions?: { readonly code?: string; readonly field?: string };
  }[];
  /** What is refused before GraphQL sees it comes as problem details. */
  readonly code?: string;
  readonly detail?: string;
}

/** The service has checked the operation against the schema that its types came from. */
const isAnswer = <Data>(body: unknown): body is Answer<Data> => typeof body === 'object' && body !== null;

export async function request<Data, Variables>(
  token: string | undefined,
  operation: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  headers: Readonly<Record<string, string>> = {},
): Promise<Data> {
  const body: unknown = await fetch('graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: JSON.stringify({ query: fitted(operation.toString()), variables }),
  })
    .then((response) => response.json())
    .catch(() => undefined);
  if (!isAnswer<Data>(body)) throw new ApiError({ code: 'UNREACHABLE', message: 'The service cannot be reached.' });
  const [error] = body.errors ?? [];
  if (error) throw new ApiError({ code: 'UNKNOWN', ...error.extensions, message: error.message });
  if (!body.data)
    throw new ApiError({ code: body.code ?? 'UNKNOWN', message: body.detail ?? 'The service gave no answer.' });
  return body.data;
}

/** A mutation's payload, unless it was refused. */
export function accepted<Payload extends { readonly userErrors: readonly RefusalFragment[] }>(
  payload: Payload,
): Payload {
  const [refusal] = payload.userErrors;
  if (refusal) throw new ApiError(refusal);
  return payload;
}
