import { Injectable, type Type } from '@nestjs/common';
import { Args, Context, ID, Info, Int, Mutation, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { z } from 'zod';
import { CAMPAIGN_ROOT } from '../../campaigns/campaign-operations.js';
import type { Operation } from '../../campaigns/operations/operation.js';
import { type Asked, EXPECTED_REVISION, Operations } from '../../campaigns/operations/operations.js';
import { notFound } from '../../engine/errors.js';
import { fieldsOfInput, isRequired } from '../../engine/input/input-class.js';
import { isRecord, listOf, shape } from '../../engine/shapes.js';
import { named } from '../named.js';
import { titleOf } from '../names.js';
import { guarded } from '../token.guard.js';
import { type GraphqlContext, readAt } from './context.js';
import { asUserError, UserError } from './errors.js';
import { agreedKey, keyInHeader } from './idempotency-key.js';
import { argsTypeOf, inputTypeOf } from './input-types.js';
import type { OutputClass, OutputTypes } from './output-types.js';
import { mutationsAfter, selects } from './selection.js';

const namesMoment = ({ kind }: Operation, { input }: Asked): boolean =>
  kind === 'query' && isRecord(input) && (input.at ?? input.revision ?? null) !== null;

@Injectable()
class OperationResolver {
  constructor(protected readonly operations: Operations) {}

  protected async answer(
    operation: Operation,
    { apiRequest }: GraphqlContext,
    info: GraphQLResolveInfo,
    asked: Asked,
  ): Promise<unknown> {
    const { answer, reading } = await this.operations.perform(operation, apiRequest, asked);
    // A cursor, or a write that is sent again, can be of an earlier revision too.
    const isLatest = reading?.revision === reading?.access.aggregate.revision;
    if (reading) readAt(info, { reading, isPresent: isLatest && !namesMoment(operation, asked) });
    return answer;
  }
}

const when = (condition: boolean | undefined, decorator: () => ParameterDecorator): ParameterDecorator =>
  condition ? decorator() : () => undefined;

function queryResolver(operation: Operation, types: OutputTypes, campaign: OutputClass): Type {
  const { name, description, input, output, scope } = operation;
  const [type, argsType] = [types.graphqlTypeOf(output), argsTypeOf(input)];
  const isRoot = scope === 'service' || name === CAMPAIGN_ROOT;
  // Nullable, so that one refused field leaves the rest of the answer standing.
  const options = { description, complexity: operation.cost, nullable: name !== CAMPAIGN_ROOT };
  const field = isRoot ? Query(() => type, { name, ...options }) : ResolveField(name, () => type, options);

  @Resolver(() => campaign)
  @guarded(operation)
  class QueryResolver extends OperationResolver {
    @field
    async resolve(
      @Context() context: GraphqlContext,
      @Info() info: GraphQLResolveInfo,
      @when(fieldsOfInput(input).length > 0, () => Args({ type: () => argsType })) args: object = {},
      @when(name === CAMPAIGN_ROOT, () =>
        Args('id', {
          type: () => ID,
          nullable: true,
          description: "It must be the token's. Give it, and a client's cache keeps several campaigns apart.",
        }),
      )
      id?: string | null,
    ): Promise<unknown> {
      if (typeof id === 'string' && id !== (await context.apiRequest.access()).campaign.id)
        throw notFound('campaign for this token with the id', id, 'id');
      return this.answer(operation, context, info, { input: args });
    }
  }
  return QueryResolver;
}

/** An answer's own fields, which are null after a refusal, and `userErrors`. */
function payloadOf(output: z.ZodType): z.ZodType {
  if (!(output instanceof z.ZodObject)) throw new Error('A mutation must answer with an object.');
  const userErrors = listOf(
    UserError,
    'Why it was refused. It is empty on success, and otherwise the other fields are null.',
  );
  return shape(`${titleOf(output)}Payload`, output.description ?? '', { ...output.partial().shape, userErrors });
}

function mutationResolver(operation: Operation, types: OutputTypes): Type {
  const { name, description, input, output, scope, canDryRun, canExpectRevision } = operation;
  const payload = types.classOf(payloadOf(output));
  const fields = fieldsOfInput(input);
  const inputType = fields.length > 0 ? inputTypeOf(input) : Object;

  @Resolver()
  @guarded(operation)
  class MutationResolver extends OperationResolver {
    @Mutation(() => payload, { name, description, complexity: operation.cost })
    async resolve(
      @Context() context: GraphqlContext,
      @Info() info: GraphQLResolveInfo,
      @when(fields.length > 0, () =>
        Args('input', { type: () => inputType, nullable: !fields.some(isRequired), description: 'What is asked.' }),
      )
      given?: object | null,
      @when(scope === 'campaign', () =>
        Args('idempotencyKey', {
          type: () => String,
          nullable: true,
          description: 'Sent again with the same key and input, it takes effect once.',
        }),
      )
      key?: string | null,
      @when(canDryRun, () =>
        Args('dryRun', {
          type: () => Boolean,
          nullable: true,
          description: 'Only show what would happen, and write nothing.',
        }),
      )
      dryRun?: boolean | null,
      @when(canExpectRevision, () =>
        Args('expectedRevision', { type: () => Int, nullable: true, description: EXPECTED_REVISION }),
      )
      expectedRevision?: number | null,
    ): Promise<object> {
      // Its refusal is of the whole request, so it is no user error, and no mutation runs after it.
      const header = keyInHeader(context.apiRequest, info);
      try {
        const result = await this.answer(operation, context, info, {
          input: given ?? {},
          idempotencyKey: agreedKey(header, key ?? undefined),
          dryRun: dryRun ?? false,
          expectedRevision,
          reads: (field) => selects(info, field),
          needsTokenAgain: () =>
            mutationsAfter(info).some(({ name }) => this.operations.named(name).scope === 'campaign'),
        });
        return { ...(isRecord(result) && result), userErrors: [] };
      } catch (error) {
        return { userErrors: [asUserError(error)] };
      }
    }
  }
  return MutationResolver;
}

export function resolversFor(operations: readonly Operation[], types: OutputTypes): Type[] {
  const root = operations.find(({ name }) => name === CAMPAIGN_ROOT);
  if (!root) throw new Error('Every query of a campaign needs its root.');
  const campaign = types.classOf(root.output);
  return operations.map((operation) =>
    named(
      `${operation.name}Resolver`,
      operation.kind === 'query' ? queryResolver(operation, types, campaign) : mutationResolver(operation, types),
    ),
  );
}
