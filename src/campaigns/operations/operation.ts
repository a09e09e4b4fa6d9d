import type { z } from 'zod';
import { invalid, overLimit } from '../../engine/errors.js';
import type { LimitName } from '../../engine/limits.js';
import { LIST, revisionOf, type PageRequest } from '../reading/paging.js';
import { Reading, type Moment } from '../reading/reading.js';
import type { Seat } from '../access.js';
import { sizeOf } from '../../engine/queries/size.js';
import type { Idempotency } from '../log/write.js';
import { isRecord } from '../../engine/shapes.js';
import { isCleanText } from '../../engine/wording.js';
import type { InputClass } from '../../engine/input/input-class.js';
import { parseInput } from '../../engine/input/parse-input.js';
import { paced } from './pace.js';
import type { Visit } from './api-request.js';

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
  /** The list that its cursors belong to, if it shares them. By default its own, for the ids in its path. */
  readonly list?: string;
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

function listNamed({ list, name, route = 'GET ' }: Declaration<object, unknown>, input: object): string {
  const ids = [...route.matchAll(/{(\w+)}/g)].map(([, field = '']): unknown => Reflect.get(input, field));
  return list ?? [name, ...ids].join('/');
}

/** A field of `Campaign`, read at the moment that its input names. */
export function campaignQuery<Input extends object, Output>(
  declared: Declaration<Input, Output> & Runs<[Reading, Input], Output>,
): Operation<Input> {
  return {
    ...declared,
    kind: 'query',
    scope: 'campaign',
    async run(input, call) {
      const seat = await call.visit.seat();
      const { limits } = seat.campaign.host;
      const list = { name: listNamed(declared, input), pageBytes: limits.get('pageBytes') };
      const asked: Input & Moment & PageRequest = { ...input, [LIST]: list };
      call.reading = await Reading.of(seat, { at: asked.at, revision: revisionOf(asked) });
      const answer = await declared.run(call.reading, asked);
      const most = limits.get('answerBytes');
      // A page's edges say its nodes again.
      if (sizeOf(isRecord(answer) ? { ...answer, edges: undefined } : answer, most) > most)
        throw overLimit('LIMIT_REACHED', limits, 'answerBytes', 'The answer is too large.');
      return answer;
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
    const run = (): unknown => operation.run(input, call);
    const writesNothing = operation.kind === 'query' || call.dryRun || (isRecord(input) && input.dryRun === true);
    return { answer: await (writesNothing ? paced(visit, run) : run()), reading: call.reading };
  } finally {
    if (operation.kind === 'mutation') visit.leaveSeat();
  }
}
