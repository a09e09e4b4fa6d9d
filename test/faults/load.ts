import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '../support/client.js';

/** Writers who never pause, and who send each write again, with the same key, until it is acknowledged. */
class Load {
  /** For each campaign, the revision that each write was acknowledged with, by the write's name. */
  acknowledged = new Map();
  count = 0;
  retries = 0;
  #isStopping = false;
  #failure = undefined;

  /** `url` gives the address of an instance to try. */
  constructor(campaigns, url, writersEach = 3) {
    Object.assign(this, { campaigns, url });
    for (const { id } of campaigns) this.acknowledged.set(id, new Map());
    this.writers = campaigns.flatMap((campaign) =>
      Array.from({ length: writersEach }, (_, writer) =>
        this.#write(campaign, writer).catch((error) => (this.#failure ??= error)),
      ),
    );
  }

  /** Waits until a counter has grown by so many. */
  async more(howMany, counter = 'count') {
    for (const goal = this[counter] + howMany; this[counter] < goal; await sleep(2))
      if (this.#failure) throw this.#failure;
  }

  /** Lets each writer finish its write. Every campaign must then hold the acknowledged writes, once each, and no more. */
  async finish() {
    this.#isStopping = true;
    await Promise.all(this.writers);
    if (this.#failure) throw this.#failure;
    for (const campaign of this.campaigns) {
      const entries = await new Client(this.url(), campaign).all('/timeline');
      const told = [...this.acknowledged.get(campaign.id)].sort(([, a], [, b]) => a.revision - b.revision);
      expect(entries.map(({ id, input }) => [id, input.name])).toEqual(told.map(([name, { id }]) => [id, name]));
    }
  }

  /** For a test that has failed. */
  abandon() {
    this.#failure ??= new Error('The load was abandoned.');
  }

  async #write({ id, token }, writer) {
    const attributes = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
    for (let count = 0; !this.#failure && !this.#isStopping; count++) {
      const name = `w${writer}-${count}`;
      const request = {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', 'idempotency-key': name },
        body: JSON.stringify({ name, attributes, combatRating: 1, maxHp: 1, sanity: 1 }),
      };
      const { revision, entry } = await this.#send(`/v1/campaigns/${id}/commands/createDicelessCharacter`, request);
      this.acknowledged.get(id).set(name, { revision, id: entry.id });
      this.count++;
    }
  }

  async #send(path, request) {
    for (; !this.#failure; this.retries++, await sleep(25)) {
      const url = this.url();
      const heard =
        url &&
        (await fetch(url + path, request)
          .then(async (response) => ({ status: response.status, text: await response.text() }))
          .catch(() => undefined));
      if (heard?.status === 200) return JSON.parse(heard.text);
      if (heard && heard.status !== 503) throw new Error(`${heard.status} ${heard.text}`);
    }
    throw this.#failure;
  }
}

/** Gives a function that starts a load, which is stopped after the test whatever came of it. */
export function useLoad() {
  let load;
  afterEach(() => load?.abandon());
  return (...args) => (load = new Load(...args));
}
