import { ACT_AS_HEADER, KEY_HEADER, VIEW_HEADER } from '../../campaigns/operations/api-request.js';
import { EXPECTED_REVISION } from '../../campaigns/operations/operations.js';
import { fieldsOfInput, type InputClass, isRequired } from '../../engine/input/input-class.js';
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
  lastEventId: {
    name: 'Last-Event-ID',
    in: 'header',
    description: 'The revision to resume after. It overrides `after`.',
    schema: TEXT,
  },
};

export const shared = (...names: (keyof typeof sharedParameters | false | undefined)[]): JsonSchema[] =>
  names.flatMap((name) => (name ? { $ref: `#/components/parameters/${name}` } : []));

export const content = (type: string, schema: JsonSchema): JsonSchema => ({ content: { [type]: { schema } } });

export const responses = (
  status: number,
  description: string | undefined,
  type: string,
  schema: JsonSchema,
): JsonSchema => ({
  [status]: { description, ...content(type, schema) },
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
