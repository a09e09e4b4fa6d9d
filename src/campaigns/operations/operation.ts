import type { Type } from '@nestjs/common';
import { overLimit } from '../../engine/errors.js';
import type { Endpoint } from '../../engine/queries/endpoint.js';
import { LIST, type PageRequest } from '../../engine/queries/page.js';
import { sizeOf } from '../../engine/queries/size.js';
import { isRecord } from '../../engine/shapes.js';
import type { Access } from '../access.js';
import type { Idempotency } from '../log/write.js';
import { revisionOf } from '../reading/paging.js';
import { type Moment, Reading } from '../reading/reading.js';
import type { ApiRequest } from './api-request.js';

/** One operation that is being performed. */
export interface Call {
  readonly apiRequest: ApiRequest;
  readonly idempotency?: Idempotency;
  readonly dryRun: boolean;
  readonly expectedRevision?: number;
  /** Whether the caller will read a field of the answer. One that is dear to make can be left out if not. */
  readonly reads: (field: string) => boolean;
  /** Whether the same request goes on to another write with the same token. */
  readonly needsTokenAgain: () => boolean;
  /** The moment at which GraphQL follows the references in the answer. */
  reading?: Reading;
}

/** Something that both APIs offer, declared once. */
export interface Operation<Input extends object = object, Provider = unknown> extends Endpoint<Input, unknown> {
  readonly kind: 'query' | 'mutation';
  readonly scope: 'campaign' | 'service';
  readonly inject?: Type<Provider>;
  run(input: Input, call: Call, provider: Provider): unknown;
}

interface Runs<Given extends unknown[], Output, Provider> {
  /** A provider that `run` is handed last. */
  readonly inject?: Type<Provider>;
  run(...given: [...Given, Provider]): NoInfer<Output> | Promise<NoInfer<Output>>;
}

/** Operations by their tag in OpenAPI. */
export type Topics = Readonly<Record<string, readonly Operation[]>>;

function listNamed({ list, name, route = 'GET ' }: Endpoint<object, unknown>, input: object): string {
  const ids = [...route.matchAll(/{(\w+)}/g)].map(([, field = '']): unknown => Reflect.get(input, field));
  return list ?? [name, ...ids].join('/');
}

/** A field of `Campaign`, read at the moment that its input names. */
export function campaignQuery<Input extends object, Output, Provider>(
  declared: Endpoint<Input, Output> & Runs<[Reading, Input], Output, Provider>,
): Operation<Input, Provider> {
  return {
    ...declared,
    kind: 'query',
    scope: 'campaign',
    async run(input, call, provider) {
      const access = await call.apiRequest.access();
      const { limits } = access.campaign.host;
      const list = { name: listNamed(declared, input), pageBytes: limits.get('pageBytes') };
      const asked: Input & Moment & PageRequest = { ...input, [LIST]: list };
      call.reading = await Reading.of(access, { at: asked.at, revision: revisionOf(asked) });
      const answer = await declared.run(call.reading, asked, provider);
      const most = limits.get('answerBytes');
      // A page's edges say its nodes again.
      if (sizeOf(isRecord(answer) ? { ...answer, edges: undefined } : answer, most) > most)
        throw overLimit('LIMIT_REACHED', limits, 'answerBytes', 'The answer is too large.');
      return answer;
    },
  };
}

export function campaignMutation<Input extends object, Output, Provider>(
  declared: Endpoint<Input, Output> & Runs<[Access, Input, Call], Output, Provider>,
): Operation<Input, Provider> {
  return {
    ...declared,
    kind: 'mutation',
    scope: 'campaign',
    run: async (input, call, provider) => declared.run(await call.apiRequest.access(), input, call, provider),
  };
}

/** An operation that needs no member's token. */
export function serviceOperation<Input extends object, Output, Provider>(
  kind: Operation['kind'],
  declared: Endpoint<Input, Output> & Runs<[Input, ApiRequest], Output, Provider>,
): Operation<Input, Provider> {
  return {
    ...declared,
    kind,
    scope: 'service',
    run: (input, { apiRequest }, provider) => declared.run(input, apiRequest, provider),
  };
}
