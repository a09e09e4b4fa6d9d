import { story } from '../../bench/story.js';
import { openLog } from '../../src/store/open-log.js';
import { call, requestBy } from '../support/in-process.js';
import { openCampaigns } from '../support/service.js';

/** A campaign of fight after fight, on a store that outlasts its service. */
export class Table {
  #commands = story();
  /** How many records have been read from the store. */
  recordsRead = 0;

  static async open(entries, { store = 'sqlite::memory:', limits = {} } = {}) {
    const table = Object.assign(new Table(), { store: await openLog(store, { timeoutMs: 20_000 }) });
    const read = table.store.read.bind(table.store);
    table.store.read = async (...args) => {
      const page = await read(...args);
      table.recordsRead += page.length;
      return page;
    };
    await table.start(limits);
    Object.assign(table, await call(table.campaigns, '', 'createCampaign', { name: 'Long', ruleset: 'DICELESS' }));
    await table.play(entries);
    return table;
  }

  async start(limits = {}, log = this.store) {
    Object.assign(this, await openCampaigns({ log, limits: { snapshotRecords: 20, ...limits } }), { notes: [] });
    this.campaigns.host.monitor.noteSnapshot = (outcome, _campaign, reason) => this.notes.push(reason ?? outcome);
  }

  /** `meanwhile` runs while no service does. */
  async restart(limits = {}, meanwhile = async () => undefined) {
    await this.app.close();
    expect(this.faults).toEqual([]);
    await meanwhile();
    await this.start(limits);
  }

  call(name, input = {}, { token = this.token, ...more } = {}) {
    return call(this.campaigns, token, name, input, more);
  }

  access() {
    return requestBy(this.campaigns, this.token).access();
  }

  async play(count) {
    for (let played = 0; played < count; played++) {
      const { name, input } = this.#commands.next().value;
      await this.call(name, input);
    }
  }

  /** Changes the first character's sheet, so that all that follows is resolved again. */
  async retconDeeply(change) {
    const { id, command, input } = await this.call('entry', { id: 'e2' });
    const amend = { entry: id, command: { [command]: { ...input, ...change } } };
    await this.call('retcon', { reason: 'Deep', onConflict: 'REPAIR', edits: [{ amend }] });
  }

  /** An answer, with how many records it took. */
  async counting(name, input) {
    const before = this.recordsRead;
    const answer = await this.call(name, input);
    return [answer, this.recordsRead - before];
  }

  async close() {
    await this.app.close();
    await this.store.close();
    expect(this.faults).toEqual([]);
  }
}
