import type { z } from 'zod';
import type { InputClass } from '../input/input-class.js';
import type { LimitName } from '../limits.js';

/** For work that grows with the whole campaign or with a search, however little it answers. */
export const WHOLESALE_COST = 2000;

/** How both APIs offer something. */
export interface Endpoint<Input extends object, Output> {
  /** Its GraphQL field, and its OpenAPI operation id. */
  readonly name: string;
  readonly description: string;
  /** A campaign's paths are under `/v1/campaigns/{campaign}`. A `{name}` in one is a field of the input. */
  readonly route?: `${'GET' | 'POST' | 'PATCH' | 'DELETE'} ${string}`;
  readonly input: InputClass<Input>;
  readonly output: z.ZodType<Output>;
  /** The list that its cursors belong to, if it shares them. By default its own, for the ids in its path. */
  readonly list?: string;
  /** What GraphQL charges for it beyond its answer, in nodes. */
  readonly cost?: number;
  /** Its tag in OpenAPI, where that is not its module's. */
  readonly topic?: string;
  /** REST answers 201. */
  readonly creates?: true;
  /** It takes `dryRun` beside its input, and not within it. */
  readonly canDryRun?: true;
  /** The same for `expectedRevision`. */
  readonly canExpectRevision?: true;
  /** A mutation that changes nothing, and so is open to a read-only token. */
  readonly writesNothing?: true;
  /** In REST, a body that is not JSON is this field's text, in as many bytes as the limit allows. */
  readonly textBody?: { readonly field: string; readonly limit: LimitName };
}
