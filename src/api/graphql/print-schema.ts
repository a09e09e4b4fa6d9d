import { NestFactory } from '@nestjs/core';
import { GraphQLSchemaBuilderModule, GraphQLSchemaFactory } from '@nestjs/graphql';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { resolvers } from '../app.js';
import { orphanedTypes } from './output-types.js';

/** The schema in SDL, built with no store and no server. */
export async function printGraphqlSchema(): Promise<string> {
  const builder = await NestFactory.createApplicationContext(GraphQLSchemaBuilderModule, {
    logger: false,
    abortOnError: false,
  });
  const schema = await builder.get(GraphQLSchemaFactory).create(resolvers, { orphanedTypes: orphanedTypes() });
  await builder.close();
  return `${printSchema(lexicographicSortSchema(schema))}\n`;
}
