import { invalid, overLimit } from '../../engine/errors.js';
import { parseInput } from '../../engine/input/parse-input.js';
import type { Endpoint } from '../../engine/queries/endpoint.js';
import { LIST, type PageRequest } from '../../engine/queries/page.js';
import { sizeOf } from '../../engine/queries/size.js';
import { isRecord } from '../../engine/shapes.js';
import { isCleanText } from '../../engine/wording.js';
import type { Access } from '../access.js';
import type { Idempotency } from '../log/write.js';
import { revisionOf } from '../reading/paging.js';
import { type Moment, Reading } from '../reading/reading.js';
import type { ApiRequest } from './api-request.js';
import { paced } from './pace.js';

/** One operation that is being performed. */
export interface Call {
  readonly apiRequest: ApiRequest;
  readonly idempotency?: Idempotency;
  readonly dryRun: boolean;
  /** The moment at which GraphQL follows the references in the answer. */
  reading?: Reading;
}

/** Something that both APIs offer, declared once. */
export interface Operation<Input extends object = object> extends Endpoint<Input, unknown> {
  readonly kind: 'query' | 'mutation';
  readonly scope: 'campaign' | 'service';
  run(input: Input, call: Call): unknown;
}

type Runs<Given extends unknown[], Output> = { run(...given: Given): NoInfer<Output> | Promise<NoInfer<Output>> };

function listNamed({ list, name, route = 'GET ' }: Endpoint<object, unknown>, input: object): string {
  const ids = [...route.matchAll(/{(\w+)}/g)].map(([, field = '']): unknown => Reflect.get(input, field));
  return list ?? [name, ...ids].join('/');
}

/** A field of `Campaign`, read at the moment that its input names. */
export function campaignQuery<Input extends object, Output>(
  declared: Endpoint<Input, Output> & Runs<[Reading, Input], Output>,
): Operation<Input> {
  return {
    ...declared,
    kind: 'query',
    scope: 'campaign',
    async run(input, call) {
      const access = await call.apiRequest.access();
      const { limits } = access.campaign.host;
      const list = { name: listNamed(declared, input), pageBytes: limits.get('pageBytes') };
      const asked: Input & Moment & PageRequest = { ...input, [LIST]: list };
      call.reading = await Reading.of(access, { at: asked.at, revision: revisionOf(asked) });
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
  declared: Endpoint<Input, Output> & Runs<[Access, Input, Call], Output>,
): Operation<Input> {
  return {
    ...declared,
    kind: 'mutation',
    scope: 'campaign',
    run: async (input, call) => declared.run(await call.apiRequest.access(), input, call),
  };
}

/** An operation that needs no member's token. */
export function serviceOperation<Input extends object, Output>(
  kind: Operation['kind'],
  declared: Endpoint<Input, Output> & Runs<[Input, ApiRequest], Output>,
): Operation<Input> {
  return { ...declared, kind, scope: 'service', run: (input, { apiRequest }) => declared.run(input, apiRequest) };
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
  apiRequest: ApiRequest,
  asked: Asked,
): Promise<{ answer: unknown; reading: Reading | undefined }> {
  if (operation.scope === 'campaign') await apiRequest.access();
  const input = parseInput(operation.input, asked.input, apiRequest.campaigns.host.limits);
  const key = asked.idempotencyKey;
  if (key !== undefined && (key === '' || key.length > LONGEST_KEY || !isCleanText(key))) {
    throw invalid(`An idempotency key is 1 to ${LONGEST_KEY} characters of text.`, 'idempotencyKey');
  }
  const call: Call = {
    apiRequest,
    dryRun: asked.dryRun ?? false,
    idempotency: key === undefined ? undefined : { key, request: [operation.name, input] },
  };
  try {
    const run = (): unknown => operation.run(input, call);
    const writesNothing = operation.kind === 'query' || call.dryRun || (isRecord(input) && input.dryRun === true);
    return { answer: await (writesNothing ? paced(apiRequest, run) : run()), reading: call.reading };
  } finally {
    if (operation.kind === 'mutation') apiRequest.forgetAccess();
  }
}
