import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaBuilderModule, GraphQLSchemaFactory } from '@nestjs/graphql';
import { lexicographicSortSchema, printSchema } from 'graphql';
import type { ApiDescription } from '../api-description.js';
import { schemaPartsOf } from './schema-parts.js';

/** The schema in SDL, built with no store and no server. */
export async function printGraphqlSchema(api: ApiDescription): Promise<string> {
  const { resolvers, orphanedTypes } = schemaPartsOf(api);
  const builder = await NestFactory.createApplicationContext(GraphQLSchemaBuilderModule, {
    logger: false,
    abortOnError: false,
  });
  const schema = await builder.get(GraphQLSchemaFactory).create(resolvers, { orphanedTypes });
  await builder.close();
  return `${printSchema(lexicographicSortSchema(schema))}\n`;
}
