import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { AnnalsModule, builtInGames } from 'annals';
import lantern from './game.js';

@Controller('tavern')
class TavernController {
  @Get()
  greet(): { greeting: string } {
    return { greeting: 'Mind the step.' };
  }
}

@Module({
  imports: [AnnalsModule.forRoot({ games: [...builtInGames, lantern], store: 'sqlite:tavern.db' })],
  controllers: [TavernController],
})
class TavernModule {}

const app = await NestFactory.create(TavernModule, new FastifyAdapter(), { logger: ['error', 'warn'] });
await app.enableShutdownHooks().listen(process.env.PORT ?? 3000, '127.0.0.1');
console.log(`The tavern is open at ${await app.getUrl()}`);
