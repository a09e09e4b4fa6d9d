import { Readable } from 'node:stream';
import { driftedEntries } from '../../src/campaigns/history/verify.js';
import * as minting from '../../src/campaigns/members/tokens.js';
import { Reading } from '../../src/campaigns/reading/reading.js';
import { exportCampaign } from '../../src/campaigns/transfer/export.js';
import { Imports } from '../../src/campaigns/transfer/import.js';
import { checkPromises } from '../../src/testing/index.js';
import { campaignAfresh } from '../../src/testing/oracle.js';
import { Random } from '../diceless/random.js';
import { gameOf } from '../support/games.js';
import { call, plain, requestBy } from '../support/in-process.js';
import { randomGames } from '../support/random-games.js';
import { openCampaigns } from '../support/service.js';
import { RandomHistory } from './random-history.js';

/** Dice fall from the seed of the run too, so that a failure can be played again. */
let secrets = 0;
jest.spyOn(minting, 'randomSecret').mockImplementation(() => `secret-${secrets++}`);

/** `npm run test:promises` is the long run. */
const SEEDS = Number(process.env.PROMISE_SEEDS ?? 1);
/** Any change to random play shifts every seed, so no fixed few can be relied on to reach each kind of rewrite and conflict. */
const MOST_SEEDS_TO_REACH_ALL = 8;

/** The characters whose numbers differ at the end of two timelines, found by comparing everyone. */
function changedByHand(ruleset, ...states) {
  const ids = new Set(states.flatMap((state) => [...ruleset.cast(state)].map(({ id }) => id)));
  return [...ids].filter((id) => ruleset.gauges.some(({ read }) => read(states[0], id) !== read(states[1], id))).sort();
}

describe.each(randomGames)('over random play and rewrites of a $ruleset campaign', (game) => {
  const forEachSeed = async (first, check, wantsMore = () => false) => {
    for (let seed = first; seed < first + SEEDS || (seed < first + MOST_SEEDS_TO_REACH_ALL && wantsMore()); seed++) {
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
  const timeout = 60_000 * Math.max(SEEDS, MOST_SEEDS_TO_REACH_ALL);

  test(
    'the timeline keeps its promises in every mode and for every edit',
    async () => {
      for (let seed = 1; seed <= SEEDS; seed++) {
        const random = new Random(seed);
        const propose = (state) => {
          const { command, actor } = game.nextStep(state, random);
          return [command.name, command.input, actor.role === 'GM' ? 'gm' : actor.id];
        };
        await checkPromises(gameOf(game.ruleset), propose, {
          seeds: [seed],
          opening: game.ruleset === 'DICELESS' ? 60 : 20,
        });
      }
    },
    timeout,
  );

  test(
    'state after a restart equals live state, from a snapshot or from the first record, at every revision and every entry',
    () =>
      forEachSeed(1000, async (history) => {
        let rewrites = 0;
        await history.live(20, async () => ++rewrites === 8 && history.takeSnapshot());
        for (const snapshotRecords of [1, 0]) {
          const { app, campaigns: restarted } = await openCampaigns({
            log: history.campaigns.host.log,
            now: history.campaigns.host.now,
            limits: { snapshotRecords },
          });
          await app.close();
          const resuming = jest.spyOn(restarted.cache.snapshots, 'resume');
          const access = await requestBy(restarted, history.token).access();
          expect(await resuming.mock.results[0].value).toBe(snapshotRecords > 0);
          for (const [revision, live] of history.states)
            expect(plain((await Reading.of(access, { revision })).state)).toEqual(live);

          const timeline = await history.now();
          for (const [position, { state }] of campaignAfresh(timeline.ruleset, timeline.entries).entries()) {
            expect(plain((await Reading.of(access, { at: timeline.entries[position].id })).state)).toEqual(
              plain(state),
            );
          }
        }
      }),
    timeout,
  );

  test(
    'what is found by an index, or goes on from a snapshot, is what a look at every entry finds, at past revisions too',
    () =>
      forEachSeed(7000, async (history) => {
        const { random, campaigns } = history;
        const { host } = campaigns;
        const { app, campaigns: unaided } = await openCampaigns({
          log: host.log,
          now: host.now,
          limits: { snapshotRecords: 0 },
        });
        await app.close();
        const { gauges, cast, fights } = gameOf(game.ruleset);
        const ask = (asked, token, name, input) =>
          call(asked, token, name, input).catch(({ code, message }) => code ?? Promise.reject(new Error(message)));
        let found = 0;
        await history.live(10, async () => {
          const state = await history.state();
          const character = random.pick([...cast(state)].slice(0, 3))?.id ?? 'nobody';
          const fight = fights && random.pick([...fights.all(state), {}]).id;
          const revision = random.chance(0.5) ? random.pick([...history.states.keys()].slice(-40)) : undefined;
          const page = { revision, ...random.pick([{ first: 100 }, { last: 100 }, { first: 3 }, { last: 3 }]) };
          const subject = { ...page, ...(fight && random.chance(0.6) ? { fight } : { character }) };
          const token = random.chance(0.6) ? history.token : random.pick(Object.values(history.tokens));
          const questions = [
            ['timeline', subject],
            ['audit', subject],
            ['replay', { ...subject, telling: 'AS_FIRST_PLAYED' }],
            ['memberStats', {}],
            ...gauges.slice(0, 3).map(({ name: number }) => ['explain', { ...page, character, number }]),
          ];
          const answers = [];
          for (const question of questions) answers.push(await ask(campaigns, token, ...question));
          found += answers[0].nodes?.length ?? 0;

          unaided.cache.drop(minting.parseToken('annals', token).campaign);
          const blinds = [
            jest.spyOn(Reading.prototype, 'placesOf').mockReturnValue(undefined),
            ...gauges
              .filter(({ followsFrom }) => followsFrom)
              .map((gauge) => jest.spyOn(gauge, 'followsFrom').mockReturnValue(undefined)),
          ];
          try {
            for (const [index, question] of questions.entries())
              expect([question, answers[index]]).toEqual([question, await ask(unaided, token, ...question)]);
          } finally {
            for (const blind of blinds) blind.mockRestore();
          }
          if (random.chance(0.5)) await history.takeSnapshot();
          if (random.chance(0.5)) campaigns.cache.drop(minting.parseToken('annals', token).campaign);
        });
        expect(found).toBeGreaterThan(0);
      }),
    timeout,
  );

  test(
    'after any rewrite no entry has drifted, and its answer names everyone whose numbers changed',
    async () => {
      const repairs = game.ruleset === 'DICELESS' ? ['REPAIRED', 'a retcon of a retcon'] : [];
      const due = ['retcon', 'revertRetcon', 'restore', 'undo', 'VOIDED', ...repairs];
      const reached = new Set();
      await forEachSeed(
        2000,
        (history) =>
          history.live(30, async ({ name, answer }, before) => {
            expect(await driftedEntries((await history.access()).campaign)).toEqual([]);
            const reported = answer.changes.characters.map(({ character }) => character);
            const changed = changedByHand(gameOf(game.ruleset), before, await history.state());
            expect(reported).toEqual(expect.arrayContaining(changed));

            reached.add(name);
            for (const { kind } of answer.conflicts) reached.add(kind);
            if (
              answer.changes.entries.some(
                ({ change, before }) => change === 'AMENDED' && name === 'retcon' && before.retcon,
              )
            )
              reached.add('a retcon of a retcon');
          }),
        () => due.some((kind) => !reached.has(kind)),
      );
      expect([...reached]).toEqual(expect.arrayContaining(due));
      expect(reached).not.toContain('RULES_CHANGED');
    },
    timeout,
  );

  test(
    'a preview answers as its commit does, and ABORT commits only what has no conflict',
    async () => {
      let committed = 0;
      await forEachSeed(3000, async (history) => {
        await history.live(8);
        for (let round = 0; round < 8; round++) {
          const [before, input] = [await history.now(), await history.retconInput()];
          const preview = await history.attempt('retcon', { ...input, dryRun: true });
          expect(await history.now()).toEqual(before);
          const commit = await history.attempt('retcon', input);
          const isAborted = input.onConflict === 'ABORT' && preview?.conflicts.length > 0;
          expect(commit && { ...commit, id: null, revision: commit.revision - 1 }).toEqual(
            isAborted ? undefined : preview,
          );
          if (commit) committed++;
          else expect(await history.now()).toEqual(before);
        }
      });
      expect(committed).toBeGreaterThan(2 * SEEDS);
    },
    timeout,
  );

  if (game.ruleset === 'DICELESS')
    test(
      'an option that a rehearsal lists is accepted as the next insert, and the inserts as a retcon',
      async () => {
        let inserted = 0;
        await forEachSeed(6000, async (history) => {
          const { random } = await history.live(4);
          for (const onConflict of ['REPAIR', 'KEEP_ENDINGS', 'PLAY_ON']) {
            const { entries } = await history.now();
            const position = random.pick([...entries.keys()].filter((at) => entries[at].pins.turn > 0));
            const before = entries[position].id;
            const edits = [{ strike: { entry: entries[position - 1].id } }];
            const ask = (name, more) => call(history.campaigns, history.token, name, { edits, onConflict, ...more });
            for (; edits.length < 5; inserted++) {
              const [move] = (await ask('rehearsal', { before })).prompts.moves;
              if (!move) break;
              const { command, input } = random.pick(move.options);
              edits.push({ insert: { before, command: { [command]: input } } });
            }
            await ask('retcon', { reason: 'Played again' });
          }
        });
        expect(inserted).toBeGreaterThan(SEEDS);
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
        const { history: imported } = access.aggregate;
        expect(plain(await access.campaign.read(imported.timeline.slots.between()))).toEqual(
          (await history.now()).entries,
        );
        expect(await call(campaigns, token, 'rebuildProjections')).toMatchObject({ differed: false });
      }),
    timeout,
  );
});
