import supertest from 'supertest';
import { createApp } from '../../src/api/app.js';
import { checkCommand, rulesets } from '../../src/campaigns/games.js';
import { Campaigns } from '../../src/campaigns/campaigns.js';
import { Limits } from '../../src/engine/limits.js';
import { openLog } from '../../src/store/open-log.js';
import { Client } from './client.js';

/** The application with no server, on a store in memory unless it is given a log. Its faults are gathered in `faults`. */
export async function openCampaigns({ log = undefined, limits = {}, ...host } = {}) {
  const faults = [];
  const campaigns = new Campaigns({
    log: log ?? (await openLog('sqlite::memory:', { timeoutMs: 10_000 })),
    limits: new Limits({ rateLimit: 0, ...limits }),
    rulesets,
    checkCommand,
    now: () => new Date(),
    report: (fault) => faults.push(fault),
    ...host,
  });
  return { campaigns, faults };
}

/** The whole service in this process, on a loopback port. */
export async function startService({ app: appOptions = {}, ...options } = {}) {
  const { campaigns, faults } = await openCampaigns(options);
  const app = await createApp(campaigns, { version: 'test', corsOrigins: [], ...appOptions });
  await app.listen(0, '127.0.0.1');
  const url = await app.getUrl();
  return {
    url,
    campaigns,
    faults,
    http: supertest(url),
    newCampaign: (input = {}) => Client.create(url, input, campaigns.host.adminKey),
    async stop() {
      await app.close();
      if (!options.log) await campaigns.host.log.close();
    },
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
