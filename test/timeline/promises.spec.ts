import { Readable } from 'node:stream';
import * as minting from '../../src/campaigns/members/tokens.js';
import { driftedEntries } from '../../src/campaigns/history/verify.js';
import { Reading } from '../../src/campaigns/reading/reading.js';
import { exportCampaign } from '../../src/campaigns/transfer/export.js';
import { Imports } from '../../src/campaigns/transfer/import.js';
import { Draft } from '../../src/engine/commands/draft.js';
import { call, plain, requestBy } from '../support/in-process.js';
import { randomGames } from '../support/random-games.js';
import { openCampaigns } from '../support/service.js';
import { RandomHistory } from './random-history.js';

/** Dice fall from the seed of the run too, so that a failure can be played again. */
let secrets = 0;
jest.spyOn(minting, 'randomSecret').mockImplementation(() => `secret-${secrets++}`);

/** `npm run test:promises` is the long run. */
const SEEDS = Number(process.env.PROMISE_SEEDS ?? 1);
/** Fewer don't reach every kind of rewrite and conflict. */
const SEEDS_TO_REACH_ALL = Math.max(SEEDS, 4);

/** The state after each entry in a fresh campaign that plays the commands and their repairs. It knows no pins or records. */
function playedAfresh({ ruleset, entries }) {
  let state = ruleset.initialState;
  return entries.map((entry) => {
    const commands = entry.void ? [] : [...(entry.repairs ?? []), entry].map(({ command }) => command);
    for (const { name, input } of commands) {
      const draft = new Draft(ruleset.events, state, entry);
      ruleset.commands[name].decide(draft, input);
      ruleset.followUp?.(draft);
      state = draft.state;
    }
    return state;
  });
}

/** The names of a timeline's commands once the edits are made, worked out on a plain list. */
function editedByHand(entries, edits) {
  const nameIn = ({ command }) => Object.keys(command)[0];
  return entries.flatMap(({ id, command }) => {
    const inserted = edits.filter(({ insert }) => insert?.before === id).map(({ insert }) => nameIn(insert));
    const own = edits.find(({ amend, strike }) => (amend ?? strike)?.entry === id);
    return [...inserted, ...(own?.strike ? [] : [own ? nameIn(own.amend) : command.name])];
  });
}

/** The characters whose numbers differ at the end of two timelines, found by comparing everyone. */
function changedByHand(ruleset, ...timelines) {
  const states = timelines.map((timeline) => playedAfresh(timeline).at(-1) ?? ruleset.initialState);
  const ids = new Set(states.flatMap((state) => [...ruleset.cast(state)].map(({ id }) => id)));
  return [...ids].filter((id) => ruleset.gauges.some(({ read }) => read(states[0], id) !== read(states[1], id))).sort();
}

describe.each(randomGames)('over random play and rewrites of a $ruleset campaign', (game) => {
  const forEachSeed = async (first, check, seeds = SEEDS) => {
    for (let seed = first; seed < first + seeds; seed++) {
      secrets = seed * 1_000_000;
      const history = await RandomHistory.begin(game, seed);
      try {
        await check(history);
      } catch (error) {
        error.message = `With seed ${seed}: ${error.message}`;
        throw error;
      } finally {
        await history.end();
      }
    }
  };
  const timeout = 15_000 * SEEDS_TO_REACH_ALL;

  test(
    'state rebuilt from the log equals live state, at every revision and every entry',
    () =>
      forEachSeed(1000, async (history) => {
        await history.live(20);
        const { app, campaigns: restarted } = await openCampaigns({
          log: history.campaigns.host.log,
          now: history.campaigns.host.now,
        });
        await app.close();
        const access = await requestBy(restarted, history.token).access();
        for (const [revision, live] of history.states)
          expect(plain((await Reading.of(access, { revision })).state)).toEqual(live);

        const timeline = await history.now();
        for (const [position, state] of playedAfresh(timeline).entries()) {
          expect(plain((await Reading.of(access, { at: timeline.entries[position].id })).state)).toEqual(plain(state));
        }
      }),
    timeout,
  );

  test(
    'after any rewrite, state equals that of a fresh campaign that played the edited commands and their repairs',
    async () => {
      const reached = new Set();
      await forEachSeed(
        2000,
        (history) =>
          history.live(30, async ({ name, input, answer }, before) => {
            const after = await history.now();
            expect(after.state).toEqual(plain(playedAfresh(after).at(-1) ?? after.ruleset.initialState));
            expect(await driftedEntries((await history.access()).campaign)).toEqual([]);
            if (name === 'retcon')
              expect(after.entries.map(({ command }) => command.name)).toEqual(
                editedByHand(before.entries, input.edits),
              );

            const reported = answer.changes.characters.map(({ character }) => character).sort();
            expect(reported).toEqual(changedByHand(after.ruleset, before, after));

            reached.add(name);
            for (const { kind } of answer.conflicts) reached.add(kind);
            if (
              answer.changes.entries.some(
                ({ change, before }) => change === 'AMENDED' && name === 'retcon' && before.retcon,
              )
            )
              reached.add('a retcon of a retcon');
          }),
        SEEDS_TO_REACH_ALL,
      );
      const repairs = game.ruleset === 'DICELESS' ? ['REPAIRED', 'a retcon of a retcon'] : [];
      expect([...reached]).toEqual(expect.arrayContaining(['retcon', 'revertRetcon', 'undo', 'VOIDED', ...repairs]));
      expect(reached).not.toContain('RULES_CHANGED');
    },
    timeout,
  );

  test(
    'a preview equals its commit, and a retcon and its revert change nothing',
    async () => {
      let committed = 0;
      await forEachSeed(3000, async (history) => {
        await history.live(8);
        for (let round = 0; round < 8; round++) {
          const [before, input] = [await history.now(), await history.retconInput()];
          const preview = await history.attempt('retcon', { ...input, dryRun: true });
          expect(await history.now()).toEqual(before);
          const commit = await history.attempt('retcon', input);
          expect(commit && { ...commit, id: null, revision: commit.revision - 1 }).toEqual(preview);
          if (!commit) continue;
          committed++;
          // With play in between, the revert has to resolve it all again.
          const isLate = round % 2 === 1;
          if (isLate) await history.play(2);
          await history.attempt('revertRetcon', {
            id: commit.id,
            reason: 'Back',
            onConflict: isLate ? 'REPAIR' : 'ABORT',
          });
          const { entries, state } = await history.now();
          expect(entries.slice(0, before.entries.length)).toEqual(before.entries);
          if (!isLate) expect([entries.length, state]).toEqual([before.entries.length, before.state]);
        }
      });
      expect(committed).toBeGreaterThan(3 * SEEDS);
    },
    timeout,
  );

  test(
    'undos and their redos change nothing, to any depth',
    () =>
      forEachSeed(4000, async (history) => {
        await history.live(8);
        await history.play(10);
        const stack = [];
        for (let tries = 0; tries < 15; tries++) {
          const before = await history.now();
          if (await history.attempt('undo', await history.undoInput())) stack.push(before);
        }
        expect(stack.length).toBeGreaterThan(2);
        for (const before of stack.reverse()) {
          await history.attempt('redo', {});
          expect(await history.now()).toEqual(before);
        }
        expect(await history.attempt('redo', {})).toBeUndefined();
      }),
    timeout,
  );

  test(
    'an export, imported, is the same campaign at every revision',
    () =>
      forEachSeed(5000, async (history) => {
        await history.live(12);
        const { campaigns } = history;
        const { campaign, aggregate } = await history.access();
        const { token } = await history.app
          .get(Imports)
          .import(Readable.from(exportCampaign(campaign, aggregate), { objectMode: false }));
        const access = await requestBy(campaigns, token).access();
        for (const [revision, live] of history.states)
          expect(plain((await Reading.of(access, { revision })).state)).toEqual(live);
        expect((await call(campaigns, token, 'timeline', { last: 100 })).nodes).toEqual(
          (await call(campaigns, history.token, 'timeline', { last: 100 })).nodes,
        );
        expect(await call(campaigns, token, 'rebuildProjections')).toMatchObject({ differed: false });
      }),
    timeout,
  );
});
