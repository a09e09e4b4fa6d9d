import { Campaigns } from '../../src/campaigns/campaigns.js';
import { knownError } from '../../src/campaigns/known-error.js';
import { Limits } from '../../src/engine/limits.js';
import { diceless } from '../../src/games/diceless/index.js';

/** One process of the service: the real application, on a simulated log. */
export class Instance {
  isAlive = true;
  #cutOff = new Set();

  constructor(network, cacheBytes, report) {
    this.campaigns = new Campaigns({
      log: network.logFor(this),
      limits: new Limits({ cacheBytes }),
      rulesets: [diceless],
      checkCommand: (_ruleset, command) => command,
      now: () => new Date(),
      report,
    });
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
    this.campaigns.stop();
    for (const resolve of this.#cutOff) resolve({});
  }
}
