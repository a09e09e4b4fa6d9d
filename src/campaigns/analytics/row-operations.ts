import type { z } from 'zod';
import { Column, COLUMNS, EventRow } from '../../engine/analytics/event-row.js';
import { FilterPageParameters, FilterParameters } from '../../engine/analytics/filters.js';
import { NoInput } from '../../engine/input/common-inputs.js';
import { Choice, Flag, no } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { connection } from '../../engine/queries/answers.js';
import { choice, listOf, shape } from '../../engine/shapes.js';
import { campaignQuery, type Operation, serviceOperation } from '../operations/operation.js';
import { pageOfRows } from './rows.js';

export const ROWS_DESCRIPTION = 'One flat row for each event that the viewer may see, all at one revision.';

const PSEUDONYMS = "Replace members' names, and leave players' names off sheets. Free text is left as it was written.";

const Format = choice('RowFormat', 'How rows are written.', ['CSV', 'NDJSON']);

@Parameters()
export class RowStreamParameters extends FilterParameters {
  @Choice(Format, 'How to write the rows.', { default: 'CSV' })
  format!: z.infer<typeof Format>;

  @Flag(PSEUDONYMS, no)
  pseudonyms!: boolean;
}

@Parameters()
class RowPageParameters extends FilterPageParameters {
  @Flag(PSEUDONYMS, no)
  pseudonyms!: boolean;
}

export const rowOperations: readonly Operation[] = [
  campaignQuery({
    name: 'eventRows',
    description: `${ROWS_DESCRIPTION} REST streams them all, as CSV or NDJSON.`,
    input: RowPageParameters,
    output: connection('EventRow', 'flat rows', EventRow),
    run: pageOfRows,
  }),
  serviceOperation('query', {
    name: 'eventColumns',
    description: 'The data dictionary of the flat rows.',
    route: 'GET /v1/analytics/columns',
    input: NoInput,
    output: shape('EventColumns', 'The data dictionary.', { nodes: listOf(Column, 'The columns, in their order.') }),
    run: () => ({ nodes: COLUMNS }),
  }),
];
