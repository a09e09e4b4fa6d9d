import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { knownError } from '../../src/campaigns/known-error.js';
import { revokeMember } from '../../src/campaigns/members/membership.js';
import { parseToken } from '../../src/campaigns/members/tokens.js';
import { HistoryLost } from '../../src/store/event-log.js';
import { Random } from '../diceless/random.js';
import { Instance } from './instance.js';
import { Network } from './network.js';
import { checkStates, checkWrites, checkWritesAcross } from './promises.js';
import { randomWrite } from './writes.js';

const CLIENTS = 3;
const MOST_STEPS = 200_000;

/** Several instances on one log, with clients who retry until they have an answer. Jest's clock must be fake. */
export class Simulation {
  /** All that happened, in order. The same seed gives the same trace. */
  trace = [];
  #faults = [];

  constructor(seed) {
    const random = (this.random = new Random(seed));
    this.network = new Network(random, (what) => this.trace.push(what));
    this.instances = Array.from({ length: random.between(2, 3) }, () => this.#start());
    // Now and then a history is long enough to have checkpoints.
    this.writesEach = random.chance(0.01) ? 45 : 7;
    this.failoverRate = random.chance(0.3) ? 0.02 : 0;
  }

  async run() {
    const { random, network } = this;
    const tables = await this.#drive(Promise.all([this.#found(), this.#found()]));
    network.faultRate = random.pick([0, 0.02, 0.05, 0.1]);
    const clients = Array.from({ length: CLIENTS }, (_, client) => this.#play(client, tables));
    await this.#drive(Promise.all(clients), () => this.#upset(tables));
    network.faultRate = 0;
    for (const table of tables) await this.#drive(this.#lookBack(table));
    for (const { id, writes, sightings, lost } of tables) {
      const histories = [...lost, network.store.streams.get(id)].map((all) => all.map(({ data }) => JSON.parse(data)));
      const records = histories.at(-1);
      if (records.some(({ by }) => by === null)) this.trace.push('deadline passed');
      if (lost.length > 0) checkWritesAcross(histories, writes);
      else checkWrites(records, writes);
      checkStates(histories, sightings);
    }
    assert.ok(!this.trace.includes('false alarm'), 'A loss was reported, and there was none.');
    assert.deepEqual(this.#faults, []);
    for (const instance of this.instances) instance.crash();
    return this.trace;
  }

  #start() {
    return new Instance(
      this.network,
      this.random.pick([1, 40_000, 1e9, 1e9, 1e9, 1e9]),
      (error) => {
        if (error instanceof HistoryLost)
          this.trace.push(this.trace.includes('failover') ? 'loss reported' : 'false alarm');
        if (!['STORE_UNAVAILABLE', 'UNAUTHENTICATED'].includes(knownError(error)?.code)) this.#faults.push(error);
      },
      this.random.chance(0.1) ? 'another release' : 'this release',
    );
  }

  /** Between deliveries, every instance runs until it waits for the store. */
  async #drive(work, between = () => undefined) {
    let isDone = false;
    work.catch(() => undefined).then(() => (isDone = true));
    for (let steps = 0; await settle(), !isDone; steps++) {
      assert.ok(steps < MOST_STEPS && !this.network.isQuiet, 'A request was never answered.');
      this.network.deliverOne();
      between();
    }
    return work;
  }

  #upset(tables) {
    const { random, instances } = this;
    const index = random.between(0, instances.length - 1);
    if (random.chance(0.005)) {
      this.trace.push('restart');
      instances[index].crash();
      instances[index] = this.#start();
    } else if (random.chance(0.01)) {
      this.trace.push('eviction');
      instances[index].campaigns.cache.drop(random.pick(tables).id);
    } else if (random.chance(this.failoverRate)) {
      this.trace.push('failover');
      tables[0].lost.push(this.network.store.failOver(tables[0].id, random.between(1, 3)));
      tables[0].acknowledged = 1;
    } else if (random.chance(0.04)) void instances[index].campaigns.cache.schedule.flush();
    else if (random.chance(0.03)) jest.advanceTimersByTime(random.between(1, 6000));
  }

  /** Asks one instance after another, until there is an answer. */
  async #ask(token, work) {
    const caller = { token: parseToken('annals', token) };
    for (; ; this.trace.push('retry')) {
      const heard = await this.random.pick(this.instances).ask(async (all) => work(await all.access(caller), all));
      if ('value' in heard || heard.refused) return heard;
    }
  }

  async #found() {
    const made = await this.instances[0].campaigns.create({ name: 'Test', ruleset: 'DICELESS', ownerName: 'GM' });
    return { ...made, acknowledged: 1, writes: [], sightings: [], lost: [] };
  }

  async #play(client, tables) {
    for (let count = 0; count < this.writesEach; count++) {
      const table = tables[this.random.chance(0.85) ? 0 : 1];
      const aggregate = await this.#look(table);
      if (!aggregate) continue;
      if (table === tables[1] && this.random.chance(0.1)) await this.#delete(table);
      else await this.#write(table, `${client}.${count}`, randomWrite(aggregate, this.random));
    }
  }

  #failoversOf({ lost }) {
    return Math.min(lost.length, this.network.settledFailovers);
  }

  /** A read on any instance sees every write that was acknowledged before it began. */
  async #look(table) {
    const { acknowledged, isDeleted } = table;
    const failovers = this.#failoversOf(table);
    const { value: aggregate, refused } = await this.#ask(table.token, (access) => access.aggregate);
    if (refused) return assert.ok(this.network.store.deleted.has(table.id), `A read was refused: ${refused}.`);
    assert.ok(!isDeleted, 'A deleted campaign was read.');
    if (failovers === table.lost.length)
      assert.ok(aggregate.revision >= acknowledged, `A read saw revision ${aggregate.revision} after ${acknowledged}.`);
    table.sightings.push({ revision: aggregate.revision, state: aggregate.history.timeline.state, failovers });
    return aggregate;
  }

  async #write(table, key, { kind, send }) {
    const failovers = this.#failoversOf(table);
    const once = () => this.#ask(table.token, (access) => send(access, { key, request: key }));
    // An impatient client sends it twice at once. Either may be refused before the other finds that it now fits.
    const answers = await Promise.all(this.random.chance(0.1) ? [once(), once()] : [once()]);
    const accepted = answers.filter(({ value }) => value);
    const [{ value, refused }] = [...accepted, ...answers];
    table.writes.push(...(value ? accepted : answers).map((answer) => ({ key, ...answer })));
    this.trace.push(refused ? `${kind} refused` : kind, `${key} ${refused ?? value.revision}`);
    if (!value) return;
    if (failovers === table.lost.length) table.acknowledged = Math.max(table.acknowledged, value.revision);
    const { state } = value.reading ?? value;
    if (state) table.sightings.push({ revision: value.revision, state, failovers });
    if (kind !== 'member') return;

    await this.#write(table, `${key}.revoke`, {
      kind: 'revoke',
      send: (access, once) => revokeMember(access, value.id, once),
    });
    const { refused: isRevoked } = await this.#ask(value.token, () => true);
    assert.ok(isRevoked || table.lost.length > failovers, 'A revoked token was accepted.');
  }

  async #delete(table) {
    await this.#ask(table.token, (access, campaigns) => campaigns.delete(access));
    this.trace.push('deletion');
    table.isDeleted = true;
  }

  /** Reads the past from a live instance: at every revision, and after every entry. */
  #lookBack(table) {
    const { token, sightings } = table;
    const failovers = this.#failoversOf(table);
    return this.#ask(token, async ({ campaign, aggregate }) => {
      const moments = [
        ...Array.from({ length: aggregate.revision }, (_, index) => ({ revision: index + 1 })),
        ...Array.from({ length: aggregate.history.timeline.length }, (_, length) => ({
          revision: aggregate.revision,
          length,
        })),
      ];
      for (const { revision, length } of moments)
        sightings.push({
          revision,
          length,
          state: (await campaign.timelineAt(aggregate, revision, length)).state,
          failovers,
        });
    });
  }
}
