import { ROWS_DESCRIPTION, RowStreamParameters } from '../../campaigns/analytics/row-operations.js';
import { EventStreamParameters, FEED_DESCRIPTION, FeedItem } from '../../campaigns/feeds/feed-shapes.js';
import { Admission } from '../../campaigns/members/admission.js';
import { EventRow } from '../../engine/analytics/event-row.js';
import { IMPORT_PATH, NDJSON } from './body-parsers.js';
import type { JsonSchema, JsonSchemas } from './json-schemas.js';
import { calledBy, content, JSON_TYPE, parametersOf, responses, shared, TEXT } from './openapi-parts.js';
import { CAMPAIGN_PATH, FEED_PATH } from './route.js';
import { CSV, ROWS_PATH } from './rows.controller.js';

/** The routes that stream, which are written by hand and are no operations. */
export function streamingPaths(schemas: JsonSchemas): Record<string, Record<string, JsonSchema>> {
  const ofCampaign = shared('campaign', 'actAs', 'view');
  return {
    [FEED_PATH]: {
      get: {
        ...calledBy('feed'),
        tags: ['Timeline'],
        description: `Server-sent events. ${FEED_DESCRIPTION}`,
        security: [{ bearer: [] }, {}],
        parameters: [
          ...ofCampaign,
          ...shared('lastEventId'),
          ...parametersOf(schemas, EventStreamParameters, { path: '', hasBody: false }),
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
        ...calledBy('exportCampaign'),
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
        ...calledBy('eventRows'),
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
        ...calledBy('importCampaign'),
        tags: ['Campaigns'],
        description: 'Makes a new campaign from an export of any size. Needs the admin key, if there is one.',
        security: [{}, { bearer: [] }],
        requestBody: { required: true, ...content(NDJSON, TEXT) },
        responses: responses(201, Admission.description, JSON_TYPE, schemas.ofAnswer(Admission)),
      },
    },
  };
}
