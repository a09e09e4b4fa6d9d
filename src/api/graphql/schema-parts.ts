import type { Type } from '@nestjs/common';
import type { ApiDescription } from '../api-description.js';
import { feedResolverFor } from './feed.resolver.js';
import { resolversFor } from './operation.resolver.js';
import { OutputTypes } from './output-types.js';

/** What Nest builds the GraphQL schema from. */
export function schemaPartsOf(api: ApiDescription, module?: Type): { resolvers: Type[]; orphanedTypes: Type[] } {
  const types = new OutputTypes(api, module);
  return {
    resolvers: [...resolversFor(api.operations, types), feedResolverFor(types)],
    orphanedTypes: types.orphaned(),
  };
}
