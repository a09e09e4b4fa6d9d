import { EventRow } from '../../analytics/event-row.js';
import { ROWS_DESCRIPTION, RowStreamParameters } from '../analytics/rows.js';
import { fieldsOfInput, isRequired, type InputClass } from '../input/input-class.js';
import type { Operation } from '../operation.js';
import { Admission } from '../operations/admission.js';
import { FEED_DESCRIPTION, FeedItem, FeedParameters } from '../operations/feed.js';
import { operationsByTopic } from '../operations/index.js';
import { ACT_AS_HEADER, VIEW_HEADER } from '../visit.js';
import { IMPORT_PATH, NDJSON } from './body-parsers.js';
import { JsonSchemas, type JsonSchema } from './json-schemas.js';
import { Problem, PROBLEM_JSON } from './problem.filter.js';
import { CAMPAIGN_PATH, routeOf, type Route } from './route.js';
import { CSV, ROWS_PATH } from './rows.controller.js';

const TEXT = { type: 'string' };
const JSON_TYPE = 'application/json';

const sharedParameters = {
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
    name: 'Idempotency-Key',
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
  lastEventId: {
    name: 'Last-Event-ID',
    in: 'header',
    description: 'The revision to resume after. It overrides `after`.',
    schema: TEXT,
  },
};

const shared = (...names: (keyof typeof sharedParameters | false | undefined)[]): JsonSchema[] =>
  names.flatMap((name) => (name ? { $ref: `#/components/parameters/${name}` } : []));

const content = (type: string, schema: JsonSchema): JsonSchema => ({ content: { [type]: { schema } } });

const responses = (status: number, description: string | undefined, type: string, schema: JsonSchema): JsonSchema => ({
  [status]: { description, ...content(type, schema) },
  default: { $ref: '#/components/responses/Problem' },
});

function parametersOf(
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

function describe(schemas: JsonSchemas, operation: Operation, route: Route): JsonSchema {
  const { name, description, input, output, scope, kind, canDryRun, creates } = operation;
  const inPath = fieldsOfInput(input).filter((field) => route.path.includes(`{${field.name}}`));
  const inBody = route.hasBody ? fieldsOfInput(input).filter((field) => !inPath.includes(field)) : [];
  const without = inPath.map((field) => field.name);
  const body = (): JsonSchema => ({
    content: {
      ...(operation.textBody && { 'text/plain': { schema: TEXT } }),
      [JSON_TYPE]: { schema: schemas.ofInput(input, without) },
    },
  });
  return {
    operationId: name,
    description,
    ...(scope === 'service' && { security: [{}, { bearer: [] }] }),
    parameters: [
      ...(scope === 'campaign'
        ? shared('campaign', 'actAs', 'view', kind === 'mutation' && 'idempotencyKey', canDryRun && 'dryRun')
        : []),
      ...parametersOf(schemas, input, route),
    ],
    ...(inBody.length > 0 && { requestBody: { required: inBody.some(isRequired), ...body() } }),
    responses: responses(creates ? 201 : 200, output.description, JSON_TYPE, schemas.ofAnswer(output)),
  };
}

function streamingPaths(schemas: JsonSchemas): Record<string, Record<string, JsonSchema>> {
  const ofCampaign = shared('campaign', 'actAs', 'view');
  return {
    [`${CAMPAIGN_PATH}/feed`]: {
      get: {
        operationId: 'feed',
        tags: ['Timeline'],
        description: `Server-sent events. ${FEED_DESCRIPTION}`,
        parameters: [
          ...ofCampaign,
          ...shared('lastEventId'),
          ...parametersOf(schemas, FeedParameters, { path: '', hasBody: false }),
        ],
        responses: responses(
          200,
          "Each event's id is its revision, and its data is this.",
          'text/event-stream',
          schemas.ofAnswer(FeedItem),
        ),
      },
    },
    [`${CAMPAIGN_PATH}/export`]: {
      get: {
        operationId: 'exportCampaign',
        tags: ['Campaigns'],
        description: 'Streams the whole history, with its seeds and without credentials. For the owner only.',
        parameters: ofCampaign,
        responses: responses(
          200,
          'A header, a line for each revision, and a footer with a count and a checksum.',
          NDJSON,
          TEXT,
        ),
      },
    },
    [ROWS_PATH]: {
      get: {
        operationId: 'eventRows',
        tags: ['Analytics'],
        description: ROWS_DESCRIPTION,
        parameters: [...ofCampaign, ...parametersOf(schemas, RowStreamParameters, { path: '', hasBody: false })],
        responses: {
          ...responses(200, undefined, CSV, TEXT),
          200: {
            description: 'CSV with a header, or one of these objects a line.',
            content: { [CSV]: { schema: TEXT }, [NDJSON]: { schema: schemas.ofAnswer(EventRow) } },
          },
        },
      },
    },
    [IMPORT_PATH]: {
      post: {
        operationId: 'importCampaign',
        tags: ['Campaigns'],
        description: 'Makes a new campaign from an export of any size. Needs the admin key, if there is one.',
        security: [{}, { bearer: [] }],
        requestBody: { required: true, ...content(NDJSON, TEXT) },
        responses: responses(201, Admission.description, JSON_TYPE, schemas.ofAnswer(Admission)),
      },
    },
  };
}

export function openApiDocument(version: string): JsonSchema {
  const schemas = new JsonSchemas();
  const paths: Record<string, Record<string, JsonSchema>> = {};
  for (const [topic, operations] of Object.entries(operationsByTopic)) {
    for (const operation of operations) {
      const route = routeOf(operation);
      if (route)
        (paths[route.path] ??= {})[route.method.toLowerCase()] = {
          tags: [topic],
          ...describe(schemas, operation, route),
        };
    }
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Annals',
      version,
      description: 'An event-sourced rules service for role-playing games. GraphQL, at /graphql, offers all the same.',
    },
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
        Problem: {
          description: 'A refusal or a fault. A refusal writes nothing.',
          ...content(PROBLEM_JSON, schemas.ofAnswer(Problem)),
        },
      },
      schemas: schemas.components,
    },
  };
}
