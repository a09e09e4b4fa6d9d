import type { z } from 'zod';
import { invalid } from '../campaigns/errors.js';
import type { LimitName } from '../campaigns/limits.js';
import { revisionOf, type PageRequest } from '../campaigns/reading/paging.js';
import { Reading, type Moment } from '../campaigns/reading/reading.js';
import type { Seat } from '../campaigns/seat.js';
import type { Idempotency } from '../campaigns/writing/write.js';
import { isCleanText } from '../rules/wording.js';
import type { InputClass } from './input/input-class.js';
import { parseInput } from './input/parse-input.js';
import type { Visit } from './visit.js';

/** One operation that is being performed. */
export interface Call {
  readonly visit: Visit;
  readonly idempotency?: Idempotency;
  readonly dryRun: boolean;
  /** The moment at which GraphQL follows the references in the answer. */
  reading?: Reading;
}

interface Declaration<Input extends object, Output> {
  /** Its GraphQL field, and its OpenAPI operation id. */
  readonly name: string;
  readonly description: string;
  /** A campaign's paths are under `/v1/campaigns/{campaign}`. A `{name}` in one is a field of the input. */
  readonly route?: `${'GET' | 'POST' | 'PATCH' | 'DELETE'} ${string}`;
  readonly input: InputClass<Input>;
  readonly output: z.ZodType<Output>;
  /** REST answers 201. */
  readonly creates?: true;
  /** It takes `dryRun` beside its input, and not within it. */
  readonly canDryRun?: true;
  /** In REST, a body that is not JSON is this field's text, in as many bytes as the limit allows. */
  readonly textBody?: { readonly field: string; readonly limit: LimitName };
}

/** Something that both APIs offer, declared once. */
export interface Operation<Input extends object = object> extends Declaration<Input, unknown> {
  readonly kind: 'query' | 'mutation';
  readonly scope: 'campaign' | 'service';
  run(input: Input, call: Call): unknown;
}

type Runs<Given extends unknown[], Output> = { run(...given: Given): NoInfer<Output> | Promise<NoInfer<Output>> };

/** A field of `Campaign`, read at the moment that its input names. */
export function campaignQuery<Input extends object, Output>(
  declared: Declaration<Input, Output> & Runs<[Reading, Input], Output>,
): Operation<Input> {
  return {
    ...declared,
    kind: 'query',
    scope: 'campaign',
    async run(input, call) {
      const moment: Moment & PageRequest = input;
      call.reading = await Reading.of(await call.visit.seat(), { at: moment.at, revision: revisionOf(moment) });
      return declared.run(call.reading, input);
    },
  };
}

export function campaignMutation<Input extends object, Output>(
  declared: Declaration<Input, Output> & Runs<[Seat, Input, Call], Output>,
): Operation<Input> {
  return {
    ...declared,
    kind: 'mutation',
    scope: 'campaign',
    run: async (input, call) => declared.run(await call.visit.seat(), input, call),
  };
}

/** An operation that needs no member's token. */
export function serviceOperation<Input extends object, Output>(
  kind: Operation['kind'],
  declared: Declaration<Input, Output> & Runs<[Input, Visit], Output>,
): Operation<Input> {
  return { ...declared, kind, scope: 'service', run: (input, { visit }) => declared.run(input, visit) };
}

const LONGEST_KEY = 255;

export interface Asked {
  readonly input: unknown;
  readonly idempotencyKey?: string;
  readonly dryRun?: boolean;
}

/** The way of every request, once its API has taken it apart: who asks, what for, and the answer. */
export async function perform(
  operation: Operation,
  visit: Visit,
  asked: Asked,
): Promise<{ answer: unknown; reading: Reading | undefined }> {
  if (operation.scope === 'campaign') await visit.seat();
  const input = parseInput(operation.input, asked.input, visit.campaigns.host.limits);
  const key = asked.idempotencyKey;
  if (key !== undefined && (key === '' || key.length > LONGEST_KEY || !isCleanText(key))) {
    throw invalid(`An idempotency key is 1 to ${LONGEST_KEY} characters of text.`, 'idempotencyKey');
  }
  const call: Call = {
    visit,
    dryRun: asked.dryRun ?? false,
    idempotency: key === undefined ? undefined : { key, request: [operation.name, input] },
  };
  try {
    return { answer: await operation.run(input, call), reading: call.reading };
  } finally {
    if (operation.kind === 'mutation') visit.leaveSeat();
  }
}
