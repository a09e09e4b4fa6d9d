import { ACT_AS_HEADER, KEY_HEADER, VIEW_HEADER } from '../../campaigns/operations/api-request.js';
import { EXPECTED_REVISION } from '../../campaigns/operations/operations.js';
import { fieldsOfInput, type InputClass, isRequired } from '../../engine/input/input-class.js';
import { capitalised } from '../../engine/wording.js';
import type { JsonSchema, JsonSchemas } from './json-schemas.js';
import type { Route } from './route.js';

/* What the descriptions of all routes are made from. */

export const TEXT = { type: 'string' };
export const JSON_TYPE = 'application/json';

export const sharedParameters = {
  campaign: { name: 'campaign', in: 'path', required: true, description: "The campaign's id.", schema: TEXT },
  actAs: {
    name: ACT_AS_HEADER,
    in: 'header',
    description: 'For a bot: the member whose rights and view the request has.',
    schema: TEXT,
  },
  view: {
    name: VIEW_HEADER,
    in: 'header',
    description: 'Shows only what everyone may see.',
    schema: { ...TEXT, enum: ['public'] },
  },
  idempotencyKey: {
    name: KEY_HEADER,
    in: 'header',
    description: 'Sent again with the same key and input, the write takes effect once.',
    schema: TEXT,
  },
  dryRun: {
    name: 'dryRun',
    in: 'query',
    description: 'Only show what would happen, and write nothing.',
    schema: { type: 'boolean' },
  },
  expectedRevision: {
    name: 'expectedRevision',
    in: 'query',
    description: EXPECTED_REVISION,
    schema: { type: 'integer', minimum: 0 },
  },
  ifNoneMatch: {
    name: 'If-None-Match',
    in: 'header',
    description: 'The ETag of an earlier answer. If the answer is still the same, it is a 304 with no body.',
    schema: TEXT,
  },
  lastEventId: {
    name: 'Last-Event-ID',
    in: 'header',
    description: 'The revision to resume after. It overrides `after`.',
    schema: TEXT,
  },
};

export const shared = (...names: (keyof typeof sharedParameters | false | undefined)[]): JsonSchema[] =>
  names.flatMap((name) => (name ? { $ref: `#/components/parameters/${name}` } : []));

/** An operation's id, and the same in words as its summary. */
export const calledBy = (name: string): JsonSchema => ({
  operationId: name,
  summary: capitalised(name.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)),
});

export const content = (type: string, schema: JsonSchema): JsonSchema => ({ content: { [type]: { schema } } });

export const responses = (
  status: number,
  description: string | undefined,
  type: string,
  schema: JsonSchema,
): JsonSchema => ({
  [status]: { description, ...content(type, schema) },
  '4XX': { $ref: '#/components/responses/Problem' },
  default: { $ref: '#/components/responses/Problem' },
});

export function parametersOf(
  schemas: JsonSchemas,
  input: InputClass,
  { path, hasBody }: Pick<Route, 'path' | 'hasBody'>,
): JsonSchema[] {
  return fieldsOfInput(input).flatMap((field) => {
    const { name, description } = field;
    const isInPath = path.includes(`{${name}}`);
    return isInPath || !hasBody
      ? {
          name,
          in: isInPath ? 'path' : 'query',
          required: isRequired(field),
          description,
          schema: schemas.ofInputField(field),
        }
      : [];
  });
}
