import type { Operation } from '../../campaigns/operations/operation.js';
import { fieldsOfInput, isRequired } from '../../engine/input/input-class.js';
import type { ApiDescription } from '../api-description.js';
import { version } from '../version.js';
import { type JsonSchema, JsonSchemas } from './json-schemas.js';
import {
  calledBy,
  content,
  JSON_TYPE,
  parametersOf,
  responses,
  shared,
  sharedParameters,
  TEXT,
} from './openapi-parts.js';
import { streamingPaths } from './openapi-streams.js';
import { Problem, PROBLEM_JSON } from './problem.filter.js';
import { type Route, routeOf } from './route.js';

const TEXT_TYPES = ['text/plain', 'text/markdown', 'text/csv', 'text/tab-separated-values'];

function describe(schemas: JsonSchemas, operation: Operation, route: Route): JsonSchema {
  const { name, description, input, output, scope, kind, canDryRun, creates } = operation;
  const inPath = fieldsOfInput(input).filter((field) => route.path.includes(`{${field.name}}`));
  const inBody = route.hasBody ? fieldsOfInput(input).filter((field) => !inPath.includes(field)) : [];
  const without = inPath.map((field) => field.name);
  const body = (): JsonSchema => ({
    content: {
      ...(operation.textBody && Object.fromEntries(TEXT_TYPES.map((type) => [type, { schema: TEXT }]))),
      [JSON_TYPE]: { schema: schemas.ofInput(input, without) },
    },
  });
  return {
    tags: [operation.topic],
    ...calledBy(name),
    description,
    ...(scope === 'service' && { security: [{}, { bearer: [] }] }),
    parameters: [
      ...(scope === 'campaign'
        ? shared(
            'campaign',
            'actAs',
            'view',
            kind === 'mutation' && 'idempotencyKey',
            canDryRun && 'dryRun',
            operation.canExpectRevision && 'expectedRevision',
          )
        : []),
      ...shared(route.method === 'GET' && 'ifNoneMatch'),
      ...parametersOf(schemas, input, route),
    ],
    ...(inBody.length > 0 && { requestBody: { required: inBody.some(isRequired), ...body() } }),
    responses: {
      ...responses(creates ? 201 : 200, output.description, JSON_TYPE, schemas.ofAnswer(output)),
      ...(route.method === 'GET' && { 304: { $ref: '#/components/responses/Unchanged' } }),
    },
  };
}

export function openApiDocument(api: ApiDescription): JsonSchema {
  const schemas = new JsonSchemas(api);
  const paths: Record<string, Record<string, JsonSchema>> = {};
  for (const operation of api.operations) {
    const route = routeOf(operation);
    if (route) (paths[route.path] ??= {})[route.method.toLowerCase()] = describe(schemas, operation, route);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Annals',
      version,
      description: 'An event-sourced rules service for role-playing games. GraphQL, at /graphql, offers all the same.',
    },
    servers: [
      { url: '/', description: 'The service that this document came from.' },
      { url: '.', description: 'The same, if a proxy serves it under a path.' },
    ],
    security: [{ bearer: [] }],
    paths: { ...paths, ...streamingPaths(schemas) },
    components: {
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: "A member's token, or the admin key where that is asked for.",
        },
      },
      parameters: sharedParameters,
      responses: {
        Unchanged: { description: 'The answer is still the one whose ETag was sent.' },
        Problem: {
          description: 'A refusal or a fault. A refusal writes nothing.',
          ...content(PROBLEM_JSON, schemas.ofAnswer(Problem)),
        },
      },
      schemas: schemas.components,
    },
  };
}
