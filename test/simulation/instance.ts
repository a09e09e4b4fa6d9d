import { Campaigns } from '../../src/campaigns/campaigns.js';
import { Clock } from '../../src/campaigns/clock.js';
import { Games } from '../../src/campaigns/games.js';
import { Host } from '../../src/campaigns/host.js';
import { knownError } from '../../src/campaigns/known-error.js';
import { CampaignCache } from '../../src/campaigns/log/cache.js';
import { Deadlines } from '../../src/campaigns/play/deadlines.js';
import { Limits } from '../../src/engine/limits.js';
import { diceless } from '../../src/games/diceless/index.js';

/** One process of the service: the real application, on a simulated log. */
export class Instance {
  isAlive = true;
  #cutOff = new Set();
  #deadlines;

  constructor(network, cacheBytes, report, release) {
    const limits = new Limits({ cacheBytes, snapshotRecords: 1 });
    const noteSnapshot = (outcome, _campaign, reason) =>
      network.note(`snapshot: ${outcome === 'passed_over' ? reason.replace(/ \d+/, '') : outcome}`);
    const host = new Host({ log: network.logFor(this) }, limits, new Games([diceless]), new Clock(), {
      report,
      noteSnapshot,
    });
    const cache = new CampaignCache(host);
    cache.snapshots.codes.set(diceless.id, release);
    this.campaigns = new Campaigns(host, cache);
    this.#deadlines = new Deadlines(host, cache);
    this.#deadlines.onModuleInit();
  }

  /** What a client hears: `{value}`, `{refused}` with a code, or `{}` if the outcome is unknown. */
  ask(work) {
    return new Promise((resolve, reject) => {
      this.#cutOff.add(resolve);
      work(this.campaigns)
        .then(
          (value) => resolve({ value }),
          (error) => {
            const code = knownError(error)?.code;
            if (code === undefined || code === 'CAMPAIGN_UNREADABLE') reject(error);
            else resolve(code === 'STORE_UNAVAILABLE' ? {} : { refused: code });
          },
        )
        .finally(() => this.#cutOff.delete(resolve));
    });
  }

  crash() {
    this.isAlive = false;
    this.#deadlines.onModuleDestroy();
    for (const resolve of this.#cutOff) resolve({});
  }
}
