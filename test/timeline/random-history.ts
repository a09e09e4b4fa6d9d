import { knownError } from '../../src/campaigns/known-error.js';
import { checkCommand } from '../../src/campaigns/transfer/check-record.js';
import * as provenance from '../../src/engine/define/provenance.js';
import { STORY_MODES } from '../../src/engine/timeline/entry.js';
import { randomEdit } from '../../src/testing/random-edits.js';
import { Random } from '../diceless/random.js';
import { call, plain, requestBy, stoppedClock } from '../support/in-process.js';
import { openCampaigns } from '../support/service.js';

function isWellFormed(game, command) {
  try {
    return Boolean(checkCommand(game, command));
  } catch (error) {
    if (error.code === 'INVALID_INPUT') return false;
    throw error;
  }
}

/** A campaign that is played and rewritten at random, through the real operations. */
export class RandomHistory {
  /** The live state just after each write, by revision. */
  states = new Map();
  retcons = [];

  static async begin({ ruleset, nextStep }, seed) {
    // A millisecond at each look, so that nothing can pass for the same by sharing a time.
    const clock = stoppedClock();
    const { app, campaigns } = await openCampaigns({ now: () => (clock.advance(0.001), clock.now()) });
    const { token, member } = await call(campaigns, '', 'createCampaign', { name: 'Random', ruleset });
    const tokens = { [member]: token };
    for (const name of ['Ann', 'Bob']) {
      const added = await call(campaigns, token, 'addMember', { name, role: 'PLAYER' });
      tokens[added.id] = added.token;
    }
    return Object.assign(new RandomHistory(), { app, campaigns, token, tokens, nextStep, random: new Random(seed) });
  }

  access() {
    return requestBy(this.campaigns, this.token).access();
  }

  /** It is looked at as closely as that of a game from outside, and must be written. */
  async takeSnapshot() {
    const { campaigns } = this;
    const spies = [
      jest.spyOn(provenance, 'isShipped').mockReturnValue(false),
      jest.spyOn(campaigns.host, 'noteSnapshot'),
    ];
    await campaigns.cache.snapshots.take((await this.access()).campaign);
    const [outcome, , reason] = spies[1].mock.calls.at(-1);
    for (const spy of spies) spy.mockRestore();
    expect(reason ?? outcome).toBe('written');
  }

  async state() {
    return (await this.access()).aggregate.history.timeline.state;
  }

  /** The timeline as it stands: its ruleset, its entries and its state. */
  async now() {
    const { aggregate, campaign } = await this.access();
    const { timeline } = aggregate.history;
    const entries = await campaign.read(timeline.slots.between());
    return { ruleset: aggregate.game, entries: plain(entries), state: plain(timeline.state) };
  }

  /** The answer, or nothing if the request is refused. */
  async attempt(name, input, token = this.token) {
    try {
      const answer = await call(this.campaigns, token, name, input);
      const { revision, history } = (await this.access()).aggregate;
      this.states.set(revision, plain(history.timeline.state));
      if (answer.id) this.retcons.push(answer.id);
      return answer;
    } catch (error) {
      const code = knownError(error)?.code;
      if (code === undefined || code === 'INVALID_INPUT' || code === 'CAMPAIGN_UNREADABLE') throw error;
      return undefined;
    }
  }

  async play(count) {
    for (let played = 0; played < count; played++) {
      const { command, actor } = this.nextStep(await this.state(), this.random);
      await this.attempt(command.name, command.input, this.tokens[actor.id] ?? this.token);
    }
  }

  /** An edit of any kind, as a client sends it. */
  async edit() {
    const { random } = this;
    const { aggregate, campaign } = await this.access();
    const proposeAt = async (position) =>
      this.nextStep(await aggregate.history.timeline.stateAfter(position, campaign.read), random).command;
    const entries = await campaign.read(aggregate.history.timeline.slots.between());
    const { action, command, ...place } = await randomEdit(entries, proposeAt, (items) => random.pick(items));
    // A field from another entry may not go with the rest, as `hours` with `overnight`.
    if (command && !isWellFormed(aggregate.game, command)) return this.edit();
    return { [action.toLowerCase()]: { ...place, command: command && { [command.name]: command.input } } };
  }

  anyMode() {
    return this.random.pick(['ABORT', 'REPAIR', 'REPAIR', ...STORY_MODES]);
  }

  async retconInput() {
    const edits = [await this.edit()];
    if (this.random.chance(0.3)) edits.push(await this.edit());
    return { reason: 'At random', edits, onConflict: this.anyMode() };
  }

  async undoInput() {
    const { entries } = await this.now();
    const fight = this.random.pick(entries.slice(-30))?.pins.fight?.[0];
    return { scope: this.random.pick(['ENTRY', 'TURN']), fight, onConflict: 'REPAIR' };
  }

  /** One change to the timeline, of any kind. Gives what was asked, and the answer if there was one. */
  async rewrite() {
    const { random } = this;
    const name = random.weighted({
      retcon: 7,
      revertRetcon: this.retcons.length > 0 ? 3 : 0,
      undo: 2,
      restore: 1,
      redo: 1,
      rewind: 0.5,
    });
    const input = await {
      retcon: () => this.retconInput(),
      revertRetcon: () => ({
        id: random.pick(this.retcons.slice(-3)),
        reason: 'At random',
        onConflict: this.anyMode(),
      }),
      restore: () => ({ revision: random.pick([...this.states.keys()].slice(-20)), reason: 'At random' }),
      undo: () => this.undoInput(),
      redo: () => ({}),
      rewind: async () => ({ to: random.pick((await this.now()).entries.slice(-10)).id }),
    }[name]();
    return { name, input, answer: await this.attempt(name, input) };
  }

  /** Play mixed with rewrites. `after` is called with each rewrite that was made, and the state before it. */
  async live(rounds, after = async () => undefined) {
    await this.play(70);
    for (let round = 0; round < rounds; round++) {
      const before = await this.state();
      const made = await this.rewrite();
      if (made.answer) await after(made, before);
      if (this.random.chance(0.5)) await this.play(this.random.between(1, 8));
    }
    return this;
  }

  end() {
    return this.app.close();
  }
}
