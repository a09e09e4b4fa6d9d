import { Test } from '@nestjs/testing';
import supertest from 'supertest';
import { AnnalsModule } from '../../src/annals.module.js';
import { CampaignsModule } from '../../src/campaigns/campaigns.module.js';
import { Clock } from '../../src/campaigns/clock.js';
import { Games } from '../../src/campaigns/games.js';
import { Monitor } from '../../src/campaigns/monitor.js';
import { StoreConnection } from '../../src/campaigns/store-connection.js';
import { builtInGames } from '../../src/games/index.js';
import { standalone } from '../../src/standalone.js';
import { Client } from './client.js';
import { reachableInProcess } from './in-process.js';

/** The same module with a test's own store, clock and list of faults. */
function replacingProviders(module, { log, now }, faults) {
  const monitor = Object.assign(new Monitor('silent', process.stderr), { report: (fault) => faults.push(fault) });
  const builder = Test.createTestingModule({ imports: [module] })
    .overrideProvider(Monitor)
    .useValue(monitor);
  // A log that is given stays open, for whoever gave it to close.
  if (log) builder.overrideProvider(StoreConnection).useValue({ log });
  if (now) builder.overrideProvider(Clock).useValue({ now });
  return builder.compile();
}

const settingsOf = ({ limits, adminKey }) => ({
  store: 'sqlite::memory:',
  limits: { rateLimit: 0, ...limits },
  adminKey,
});

/** The application with no server, on a store in memory unless it is given a log. Its faults are gathered in `faults`. */
export async function openCampaigns(options = {}) {
  const faults = [];
  const module = CampaignsModule.forRoot({ ...settingsOf(options), games: new Games(builtInGames) });
  const app = await (await replacingProviders(module, options, faults)).init();
  return { app, campaigns: reachableInProcess(app), faults };
}

/** The whole service in this process, on a loopback port. */
export async function startService({ corsOrigins = [], games = undefined, ...options } = {}) {
  const faults = [];
  const module = await replacingProviders(AnnalsModule.forRoot({ ...settingsOf(options), games }), options, faults);
  const app = await standalone(async (...given) => module.createNestApplication(...given), corsOrigins);
  await app.listen(0, '127.0.0.1');
  const url = await app.getUrl();
  return {
    url,
    app,
    campaigns: reachableInProcess(app),
    faults,
    http: supertest(url),
    newCampaign: (input = {}) => Client.create(url, input, options.adminKey),
    stop: () => app.close(),
  };
}

/** One service for all the tests of a file. A test fails if it makes the service report a fault. */
export function useService(options = {}) {
  const service = {};
  beforeAll(async () => Object.assign(service, await startService(options)));
  afterEach(() => expect(service.faults.splice(0)).toEqual([]));
  afterAll(() => service.stop());
  return service;
}
