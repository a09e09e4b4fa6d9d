import { deepEqual, ok } from 'node:assert/strict';
import type { Command } from '../engine/commands/command.js';
import { Refusal } from '../engine/commands/refusal.js';
import { messageOf, ServiceError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { STORY_MODES, type StoryMode } from '../engine/timeline/entry.js';
import type { Edit } from '../engine/timeline/plan-edits.js';
import { restore, retcon } from '../engine/timeline/retcon.js';
import { Retconner } from '../engine/timeline/retconner.js';
import { revert } from '../engine/timeline/revert.js';
import { retconId, type Rewrite, TimelineError } from '../engine/timeline/rewrite.js';
import { redo, undo } from '../engine/timeline/undo.js';
import { asStored, equalAsStored, jsonOf } from './as-stored.js';
import { judgeEndings, judgeEntries, judgeFillingIn, type Telling } from './judge.js';
import { MemoryCampaign } from './memory-campaign.js';
import { campaignAfresh, outlineAfter, outlineOf } from './oracle.js';
import { type Picker, pickerFor, randomEdit } from './random-edits.js';
import { commandOf, entryOf, orRefusal, type Step, timeOf } from './step.js';

/** Proposes a command for a state. It need not be legal: one that is refused is passed over. */
type Propose<State> = (state: State, pick: Picker) => Step;

interface Runs {
  /** One campaign is played for each. */
  readonly seeds?: readonly number[];
  /** How many retcons are tried in each. */
  readonly rounds?: number;
  /** How many entries are played before the first. By default, as many as there are rounds. */
  readonly opening?: number;
}

const MOST_TRIES = 200;
/** ABORT is REPAIR with no conflict, so the timeline has no mode for it. */
const MODES = ['REPAIR', ...STORY_MODES] as const;
type Mode = (typeof MODES)[number];

const storyModeOf = (mode: Mode): StoryMode | undefined => (mode === 'REPAIR' ? undefined : mode);

/** Nothing, for a rewrite that a GM would be told can't be made. */
async function ifAccepted(work: () => Promise<Rewrite>): Promise<Rewrite | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal || error instanceof TimelineError || error instanceof ServiceError) return undefined;
    throw error;
  }
}

class Run {
  private readonly campaign: MemoryCampaign;
  private readonly pick: Picker;
  private readonly tellings = new Map<number, Telling>();
  /** The live state after each round, by revision. Copies show an `evolve` that changes the state it is given. */
  private readonly copies = new Map<number, string>();
  /** What is being checked, for the message of a failure. */
  doing = 'play';

  constructor(
    private readonly game: Game,
    private readonly propose: Propose<unknown>,
    private readonly seed: string,
  ) {
    this.campaign = new MemoryCampaign(game);
    this.pick = pickerFor(seed);
  }

  async check(opening: number, rounds: number): Promise<void> {
    const { pick, campaign } = this;
    await this.play(opening);
    for (let round = 0; round < rounds; round++) {
      if (round % 3 === 1) await campaign.restart();
      await this.play(pick([1, 2, 5]));
      await this.checkUndo();
      await this.checkRetcon(pick(MODES));
      if (pick([true, false, false, false])) await this.checkOldRevert(pick(MODES));
      if (pick([true, false, false, false, false, false])) await this.checkRestore();
      this.copies.set(campaign.log.length, jsonOf(campaign.timeline.state));
    }
    ok(campaign.history.retcons.size > 0, 'No retcon was accepted, so none was checked.');
    await this.checkRebuild();
  }

  private async play(count: number): Promise<void> {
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
  private async checkRetcon(mode: Mode): Promise<void> {
    const { campaign, pick } = this;
    const [before, id] = [await this.now(), retconId(campaign.nextRevision)];
    const [edits, preview] = await this.anyRetcon(before, mode);
    if (!preview) return;
    const rewrite = await this.retcon(edits, mode);
    deepEqual(jsonOf(rewrite), jsonOf(preview), 'A preview differs from its commit.');
    const rehearsals = [];
    for (const until of [pick(before.entries.keys()), before.entries.length])
      rehearsals.push(await campaign.entriesAfter(await this.retcon(edits, mode, until)));

    const after = await this.commit(rewrite, mode, before);
    const { entries } = after;
    if (storyModeOf(mode)) {
      judgeEndings(this.game, before, after, edits);
      judgeFillingIn(this.game, before, after, rewrite.conflicts);
    }
    deepEqual(outlineOf(entries), outlineAfter(before.entries, edits, 'gm'), 'The commands are not the edited ones.');
    for (const rehearsed of rehearsals)
      equalAsStored(rehearsed, entries.slice(0, rehearsed.length), 'A rehearsal differs from its commit.');
    deepEqual(outlineOf(entries.slice(rehearsals.at(-1)?.length)), [], 'A rehearsal at the end stops short.');
    if (pick([true, false])) await this.checkRevert(id, before, pick(MODES));
  }

  /** With play in between, a revert has to resolve it all again. */
  private async checkRevert(id: string, { entries }: Telling, mode: Mode): Promise<void> {
    const played = this.pick([0, 2]);
    await this.play(played);
    const [before, rewrite] = [await this.now(), await this.revert(id, mode)];
    const reverted = (await this.commit(rewrite, mode, before)).entries;
    deepEqual(
      played > 0 ? reverted.slice(0, entries.length) : reverted,
      entries,
      'A retcon and its revert changed something.',
    );
  }

  private async checkOldRevert(mode: Mode): Promise<void> {
    const { retcons } = this.campaign.history;
    const rewrite = retcons.size > 0 && (await ifAccepted(() => this.revert(this.pick(retcons.slice(-4)).id, mode)));
    if (rewrite) await this.commit(rewrite, mode, await this.now());
  }

  private async commit(rewrite: Rewrite, mode: Mode, before: Telling): Promise<Telling> {
    const { game, campaign } = this;
    await campaign.append({ rewrite });
    const after = await this.now();
    // A revert leaves void what was void before its retcon.
    judgeEntries(game, before, after, rewrite.kind === 'RETCON' ? storyModeOf(mode) : undefined);
    await this.checkSettled(after);
    return after;
  }

  /** Amending the first entry to itself resolves all the others again, and bears on none. */
  private async checkSettled({ entries }: Telling): Promise<void> {
    const first = entries.find((entry) => !entry.void);
    if (!first || first.trimmed) return;
    const mode = this.pick(MODES);
    const later = await ifAccepted(() =>
      this.retcon([{ action: 'AMEND', entry: first.id, command: first.command }], mode),
    );
    if (!later) return;
    deepEqual(
      [later.conflicts, later.splices],
      [[], [[entries.indexOf(first), 1, 1]]],
      `A later retcon under ${mode} changes what was settled: ${jsonOf([later.splices, later.conflicts])}.`,
    );
  }

  private async checkRestore(): Promise<void> {
    const [revision, then] = this.pick(this.tellings);
    this.doing = `a restore of revision ${revision}`;
    await this.campaign.append({ rewrite: restore(revision) });
    equalAsStored(await this.now(), then, 'It differs from that revision.');
  }

  private async checkUndo(): Promise<void> {
    const { campaign } = this;
    const before = await this.now();
    this.doing = 'an undo';
    await campaign.append({ rewrite: await undo(campaign.timeline, { scope: 'ENTRY' }, campaign.read) });
    await campaign.append({ rewrite: redo(campaign.history) });
    equalAsStored(await this.now(), before, 'An undo and its redo changed something.');
  }

  private async checkRebuild(): Promise<void> {
    const { campaign, game } = this;
    const rebuilt = new MemoryCampaign(game);
    this.doing = 'a rebuild';
    for (const change of campaign.log) {
      await rebuilt.append(change);
      const live = this.copies.get(rebuilt.log.length);
      if (live !== undefined)
        deepEqual(asStored(rebuilt.timeline.state), JSON.parse(live), 'The rebuilt state differs from the live one.');
    }
    const [position, { state }] = this.pick(campaignAfresh(game, await campaign.entries()).entries());
    equalAsStored(
      await campaign.timeline.stateAfter(position + 1, campaign.read),
      state,
      `The state after entry ${position + 1} differs from that of a fresh campaign.`,
    );
  }

  private async now(): Promise<Telling> {
    const { campaign } = this;
    const telling = { entries: await campaign.entries(), state: campaign.timeline.state };
    this.tellings.set(campaign.log.length, telling);
    return telling;
  }

  private retconner(mode: Mode): Retconner {
    return new Retconner('gm', this.campaign.nextRevision, storyModeOf(mode), (entry) =>
      this.game.rollsDice ? `${this.seed}/${entry}` : undefined,
    );
  }

  private retcon(edits: readonly Edit[], mode: Mode, until?: number): Promise<Rewrite> {
    const { timeline, read, nextRevision } = this.campaign;
    const request = { edits, until, lastWrittenAt: timeOf(nextRevision - 1), retconner: this.retconner(mode) };
    return retcon(timeline, request, read);
  }

  private revert(id: string, mode: Mode): Promise<Rewrite> {
    this.doing = `a revert of ${id} under ${mode}`;
    return revert(this.campaign.history, id, this.retconner(mode), this.campaign.read);
  }

  /** Edits and their preview. Most moves are illegal, so it has a few tries. */
  private async anyRetcon({ entries }: Telling, mode: Mode): Promise<[edits: Edit[], preview?: Rewrite]> {
    const { game, campaign, pick } = this;
    const proposeAt = async (position: number): Promise<Command> => {
      const [name, input] = this.propose(await campaign.timeline.stateAfter(position, campaign.read), pick);
      return { name, input };
    };
    const parsed = (edit: Edit): Edit =>
      'command' in edit ? { ...edit, command: commandOf(game, [edit.command.name, edit.command.input]) } : edit;
    for (let tries = 0; tries < 3; tries++) {
      const edits: Edit[] = [];
      const preview = await ifAccepted(async () => {
        for (let count = pick([1, 1, 2]); count > 0; count--)
          edits.push(parsed(await randomEdit(entries, proposeAt, pick)));
        this.doing = `retcon ${retconId(campaign.nextRevision)} under ${mode}, ${JSON.stringify(edits)}`;
        return this.retcon(edits, mode);
      });
      if (preview) return [edits, preview];
    }
    return [[]];
  }
}

/**
 * Plays, retcons in every mode, reverts, restores and undoes at random, and rejects if the game breaks a promise of the
 * timeline, as it does when `decide` or `evolve` is not pure. The same seed always gives the same run.
 */
export function checkPromises<State>(game: Game<State>, propose: Propose<State>, options?: Runs): Promise<void>;
export async function checkPromises(
  game: Game,
  propose: Propose<unknown>,
  { seeds = [1, 2, 3], rounds = 15, opening = rounds }: Runs = {},
): Promise<void> {
  for (const seed of seeds) {
    const run = new Run(game, propose, String(seed));
    try {
      await run.check(opening, rounds);
    } catch (cause) {
      throw new Error(`With seed ${seed}: ${messageOf(cause)} That was in ${run.doing}.`, { cause });
    }
  }
}
