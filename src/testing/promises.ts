import { deepEqual, fail, ok } from 'node:assert/strict';
import { Refusal } from '../engine/commands/refusal.js';
import { faceOf } from '../engine/dice/faces.js';
import { messageOf } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Entry } from '../engine/timeline/entry.js';
import type { Edit } from '../engine/timeline/plan-edits.js';
import { retcon, type RetconRequest } from '../engine/timeline/retcon.js';
import { Retconner } from '../engine/timeline/retconner.js';
import { revert } from '../engine/timeline/revert.js';
import { retconId } from '../engine/timeline/rewrite.js';
import { redo, undo } from '../engine/timeline/undo.js';
import { asStored } from './as-stored.js';
import { MemoryCampaign } from './memory-campaign.js';
import { namesAfter, statesAfresh } from './oracle.js';
import { commandOf, entryOf, orRefusal, type Step } from './step.js';

/** One of some items, by the seed of the run. */
type Picker = <Item>(items: Iterable<Item>) => Item;

/** Proposes a command for a state. It need not be legal: one that is refused is passed over. */
type Propose<State> = (state: State, pick: Picker) => Step;

interface Runs {
  /** One campaign is played for each. */
  readonly seeds?: readonly number[];
  /** How many retcons are tried in each. */
  readonly rounds?: number;
}

const MOST_TRIES = 200;

class Run {
  private readonly campaign: MemoryCampaign;
  private draws = 0;
  retcons = 0;

  constructor(
    private readonly game: Game,
    private readonly propose: Propose<unknown>,
    private readonly seed: string,
  ) {
    this.campaign = new MemoryCampaign(game);
  }

  private readonly pick: Picker = (items) => {
    const all = [...items];
    const [item] = all.splice(faceOf(this.seed, String(this.draws++), all.length || 1) - 1, 1);
    return item === undefined ? fail('There is nothing to pick from.') : item;
  };

  async play(count: number): Promise<void> {
    const { campaign, game } = this;
    for (let played = 0, tries = 1; played < count; tries++) {
      const [{ state }, revision] = [campaign.timeline, campaign.nextRevision];
      const entry = await orRefusal(() =>
        entryOf(game, state, this.propose(state, this.pick), revision, `${this.seed}/${revision}`),
      );
      if (entry instanceof Refusal) {
        ok(tries < MOST_TRIES, `${MOST_TRIES} commands in a row were refused, the last with: ${entry.message}`);
        continue;
      }
      await campaign.append({ entry });
      [played, tries] = [played + 1, 0];
    }
  }

  /** Half of the retcons are left standing, so that later ones are made on top of them. */
  async checkRetcon(): Promise<void> {
    const { campaign } = this;
    const [before, edit, revision] = [await this.now(), await this.anyEdit(), campaign.nextRevision];
    const lastWrittenAt = before.entries.at(-1)?.time ?? '';
    const seedFor = (entry: string): string | undefined => (this.game.rollsDice ? `${this.seed}/${entry}` : undefined);
    const request = (): RetconRequest => ({
      edits: [edit],
      lastWrittenAt,
      retconner: new Retconner('gm', revision, undefined, seedFor),
    });
    const preview = await orRefusal(() => retcon(campaign.timeline, request(), campaign.read));
    if (preview instanceof Refusal) return;
    const rewrite = await retcon(campaign.timeline, request(), campaign.read);
    deepEqual(asStored(rewrite), asStored(preview), 'A preview differs from its commit.');
    await campaign.append({ rewrite });
    this.retcons++;

    const { entries, state } = await this.now();
    deepEqual(
      entries.map(({ command }) => command.name),
      namesAfter(before.entries, edit),
    );
    const afresh = statesAfresh(this.game, entries).at(-1) ?? asStored(this.game.initialState);
    deepEqual(state, afresh, 'After a retcon, the state differs from that of a fresh campaign.');
    if (this.pick([true, false])) return;
    const reverter = new Retconner('gm', revision + 1, undefined, seedFor);
    await campaign.append({ rewrite: await revert(campaign.history, retconId(revision), reverter, campaign.read) });
    deepEqual(await this.now(), before, 'A retcon and its revert changed something.');
  }

  async checkUndo(): Promise<void> {
    const { campaign } = this;
    const before = await this.now();
    await campaign.append({ rewrite: await undo(campaign.timeline, { scope: 'ENTRY' }, campaign.read) });
    await campaign.append({ rewrite: redo(campaign.history) });
    deepEqual(await this.now(), before, 'An undo and its redo changed something.');
  }

  async checkRebuild(): Promise<void> {
    const { campaign, game } = this;
    const rebuilt = new MemoryCampaign(game);
    for (const change of campaign.log) await rebuilt.append(change);
    deepEqual(rebuilt.states, campaign.states, 'The state rebuilt from the log differs from the live state.');
    for (const [position, afresh] of statesAfresh(game, await campaign.entries()).entries()) {
      const folded = await campaign.timeline.stateAfter(position + 1, campaign.read);
      deepEqual(
        asStored(folded),
        afresh,
        `The state after entry ${position + 1} differs from that of a fresh campaign.`,
      );
    }
  }

  private async now(): Promise<{ entries: Entry[]; state: unknown }> {
    return { entries: await this.campaign.entries(), state: asStored(this.campaign.timeline.state) };
  }

  private async anyEdit(): Promise<Edit> {
    const { timeline, read } = this.campaign;
    const [position, { id: entry }] = this.pick(timeline.slots.entries());
    const command = commandOf(this.game, this.propose(await timeline.stateAfter(position, read), this.pick));
    return this.pick<Edit>([
      { action: 'STRIKE', entry },
      { action: 'AMEND', entry, command },
      { action: 'INSERT', before: entry, command },
    ]);
  }
}

/**
 * Plays, retcons and undoes at random, and rejects if the game breaks a promise of the timeline, as it does when
 * `decide` or `evolve` is not pure. The same seed always gives the same run.
 */
export function checkPromises<State>(game: Game<State>, propose: Propose<State>, options?: Runs): Promise<void>;
export async function checkPromises(
  game: Game,
  propose: Propose<unknown>,
  { seeds = [1, 2, 3], rounds = 15 }: Runs = {},
): Promise<void> {
  for (const seed of seeds) {
    const run = new Run(game, propose, String(seed));
    try {
      await run.play(rounds);
      for (let round = 0; round < rounds; round++) {
        await run.play(2);
        await run.checkUndo();
        await run.checkRetcon();
      }
      ok(run.retcons > 0, 'No retcon was accepted, so none was checked.');
      await run.checkRebuild();
    } catch (cause) {
      throw new Error(`With seed ${seed}: ${messageOf(cause)}`, { cause });
    }
  }
}
