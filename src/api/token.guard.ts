import {
  applyDecorators,
  type CanActivate,
  type ExecutionContext,
  Injectable,
  UseFilters,
  UseGuards,
} from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import { Campaigns } from '../campaigns/campaigns.js';
import { knownError } from '../campaigns/known-error.js';
import type { Operation } from '../campaigns/operations/operation.js';
import type { GraphqlContext } from './graphql/context.js';
import { ProblemFilter } from './rest/problem.filter.js';
import { apiRequestOf, type RestRequest } from './rest/rest-request.js';

/** Lets in a request that has a member's token. What that member may do is for the campaign to say. */
@Injectable()
export class TokenGuard implements CanActivate {
  constructor(private readonly campaigns: Campaigns) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const apiRequest =
      context.getType() === 'http'
        ? apiRequestOf(this.campaigns, context.switchToHttp().getRequest<RestRequest>())
        : GqlExecutionContext.create(context).getContext<GraphqlContext>().apiRequest;
    try {
      await apiRequest.access();
    } catch (error) {
      // The operation meets any other refusal again, and GraphQL has a place of its own for those that a user can mend.
      if (knownError(error)?.code === 'UNAUTHENTICATED') throw error;
    }
    return true;
  }
}

/** The filter, and for what belongs to a campaign the guard. Neither is global, since the app may be someone else's. */
export const guarded = ({ scope }: Pick<Operation, 'scope'>): ClassDecorator =>
  applyDecorators(UseFilters(ProblemFilter), ...(scope === 'campaign' ? [UseGuards(TokenGuard)] : []));
