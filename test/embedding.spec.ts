import fastifyCompress from '@fastify/compress';
import fastifyRateLimit from '@fastify/rate-limit';
import { Body, Controller, Get, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import supertest from 'supertest';
import { shape } from '../src/engine/shapes.js';
import { AnnalsModule, builtInGames, field, Input } from '../src/index.js';
import { skillDieSheet } from './dice/sheets.js';
import { Client } from './support/client.js';
import { startService } from './support/service.js';

const [diceless, skillDie] = builtInGames;

@Controller()
class HomeController {
  @Get()
  home() {
    return 'Home';
  }

  @Post('/v1/notes')
  note(@Body() body: object) {
    return body;
  }
}

describe("Annals inside someone's own app", () => {
  let app, url;
  beforeAll(async () => {
    const limits = { bodyBytes: 1000, rateLimit: 30 };
    @Module({
      imports: [AnnalsModule.forRoot({ games: [skillDie], store: 'sqlite::memory:', pages: false, limits })],
      controllers: [HomeController],
    })
    class App {}
    app = await NestFactory.create(App, new FastifyAdapter(), { logger: false });
    await app.register(fastifyCompress, { threshold: 0, globalDecompression: false });
    await app.register(fastifyRateLimit, { global: false, max: 1 });
    await app.listen(0, '127.0.0.1');
    url = await app.getUrl();
  });
  afterAll(() => app.close());

  test('serves the games that it was given, over both APIs, and refuses in its own words', async () => {
    const gm = await Client.create(url, { ruleset: 'SKILL_DIE' });
    await gm.do('createSkillDieCharacter', skillDieSheet('ann'));
    expect(await gm.query('{ campaign { characters { nodes { name } } } }')).toEqual({
      campaign: { characters: { nodes: [{ name: 'Ann' }] } },
    });
    expect(await gm.with({ Authorization: 'Bearer none' }).refused('GET', '')).toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    expect((await gm.request('POST', '/v1/campaigns').type('json').send('{')).body.code).toBe('INVALID_INPUT');
    await expect(Client.create(url, { ruleset: 'DICELESS' })).rejects.toThrow('400');
  });

  test("keeps its own rate, and its tokens out of the app's compression", async () => {
    const gm = await Client.create(url, { ruleset: 'SKILL_DIE' });
    const answers = [await gm.send('GET', ''), await gm.send('POST', '/members', { name: 'Kit', role: 'PLAYER' })];
    expect(answers.map(({ headers }) => [headers['ratelimit-remaining'], headers['content-encoding']])).toEqual([
      ['29', 'gzip'],
      ['28', undefined],
    ]);
  });

  test("leaves the app's own routes their bodies, headers, rates and errors", async () => {
    const note = { text: 'a'.repeat(2000) };
    for (let count = 0; count < 31; count++)
      expect((await supertest(url).post('/v1/notes').send(note)).body).toEqual(note);
    const { text, headers } = await supertest(url).get('/');
    expect([text, headers['content-security-policy']]).toEqual(['Home', undefined]);
    expect((await supertest(url).get('/nowhere')).body).toMatchObject({ statusCode: 404 });
  });
});

describe('games whose names collide are refused at start-up', () => {
  const { skillDieTest } = skillDie.commands;
  const other = { ...skillDie, id: 'OTHER', commands: {}, queries: [], houseRules: undefined };
  const differentSheet = shape('SkillDieCharacter', 'Another.', {});

  @Input('House rules.')
  class OtherRules {
    @field.Text('A text, where the other game has none.')
    typedDice;
  }

  test.each([
    ['Two games have the id SKILL_DIE.', skillDie],
    [
      'Only one of the games may have fights',
      { ...other, fights: { ...diceless.fights, shape: shape('Brawl', 'Another.', {}) } },
    ],
    ['Two commands or queries are named "skillDieTest".', { ...other, commands: { skillDieTest } }],
    ['Two commands or queries are named "undo".', { ...other, commands: { undo: skillDieTest } }],
    [
      'Two queries have the route "GET /v1/odds/skill-die".',
      { ...other, queries: [{ ...skillDie.queries[0], name: 'odds' }] },
    ],
    ['Two different types are named "SkillDieCharacter".', { ...other, character: differentSheet }],
    [
      'Two different house rules are named "typedDice".',
      { ...other, houseRules: 'setOtherRules', commands: { setOtherRules: { ...skillDieTest, input: OtherRules } } },
    ],
  ])('%s', (message, game) => {
    expect(() => AnnalsModule.forRoot({ games: [diceless, skillDie, game] })).toThrow(message);
  });
});

test('a campaign whose game is not loaded is refused, and the others go on', async () => {
  const whole = await startService({ games: [diceless, skillDie] });
  const made = [await whole.newCampaign({ ruleset: 'SKILL_DIE' }), await whole.newCampaign()];
  const part = await startService({ games: [diceless], log: whole.campaigns.host.log });
  const [refused, served] = await Promise.all(made.map((gm) => new Client(part.url, gm).send('GET', '')));
  expect(refused.body.detail).toBe(
    `Campaign ${made[0].id} is out of service, since it plays SKILL_DIE, a game that this service was not started with.`,
  );
  expect(served.status).toBe(200);
  await part.stop();
  await whole.stop();
});
