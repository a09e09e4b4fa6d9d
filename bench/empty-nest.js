// The baseline: stock Nest and Apollo on Fastify, where a route and a mutation each make one durable append and no more.
import 'reflect-metadata';
import { ApolloDriver } from '@nestjs/apollo';
import { Body, Controller, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Args, GraphQLModule, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { randomUUID } from 'node:crypto';
import { openLog } from '../dist/store/open-log.js';

const log = await openLog(process.argv[2], { timeoutMs: 10_000 });
const heads = new Map();

async function append(stream, input) {
  const revision = heads.get(stream) ?? 0;
  await log.append(stream, revision, [{ id: randomUUID(), data: JSON.stringify(input) }]);
  heads.set(stream, revision + 1);
  return revision + 1;
}

class Empty {
  async route({ stream, input }) {
    return { revision: await append(stream, input) };
  }

  mutation(stream, input) {
    return append(stream, input);
  }

  ready() {
    return 1;
  }
}

/** Plain JavaScript has no decorator syntax. */
function decorate(method, decorator, ...parameters) {
  Reflect.defineMetadata(
    'design:paramtypes',
    parameters.map(() => String),
    Empty.prototype,
    method,
  );
  parameters.forEach((parameter, index) => parameter(Empty.prototype, method, index));
  decorator(Empty.prototype, method, Object.getOwnPropertyDescriptor(Empty.prototype, method));
}
decorate('route', Post('/append'), Body());
decorate(
  'mutation',
  Mutation(() => Int, { name: 'append' }),
  Args('stream'),
  Args('input'),
);
decorate(
  'ready',
  Query(() => Int),
);
Controller()(Empty);
Resolver()(Empty);

class EmptyModule {}
Module({
  imports: [GraphQLModule.forRoot({ driver: ApolloDriver, autoSchemaFile: true })],
  controllers: [Empty],
  providers: [Empty],
})(EmptyModule);

const app = await NestFactory.create(EmptyModule, new FastifyAdapter(), { logger: false });
await app.listen(0, '127.0.0.1');
console.log(`It is at ${await app.getUrl()}`);
