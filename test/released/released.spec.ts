import { existsSync, writeFileSync } from 'node:fs';
import { FORMAT } from '../../src/campaigns/log/record.js';
import { builtInGames } from '../../src/games/index.js';
import { openLog } from '../../src/store/open-log.js';
import { amend, Client, strike } from '../support/client.js';
import { scratchFolder } from '../support/process.js';
import { startService } from '../support/service.js';
import { answersTo, ARCHIVE, fileOf, openNight, unpack } from './archive.js';

// The newest format is archived when it is released.
const formats = Array.from({ length: FORMAT }, (_, index) => `${ARCHIVE}/format-${index + 1}`).filter(
  (folder, index) => index + 1 < FORMAT || existsSync(folder),
);

describe.each(formats)('%s', (folder) => {
  let log, service;

  beforeAll(async () => {
    const file = `${scratchFolder()}/annals.db`;
    writeFileSync(file, unpack(`${folder}/annals.db`));
    log = await openLog(`sqlite:${file}`, { timeoutMs: 10_000 });
    service = await startService({ log });
  });

  afterAll(async () => {
    await service.stop();
    await log.close();
  });

  // A ruleset that is newer than a format has nothing stored in it.
  const recorded = builtInGames.map(({ id }) => id).filter((id) => existsSync(fileOf(folder, id, 'json.gz')));

  test('its store has a campaign and a fork for each ruleset, and none that this release lacks', async () => {
    expect((await log.list()).length).toBe(2 * recorded.length);
  });

  describe.each(recorded)('%s', (ruleset) => {
    const then = JSON.parse(unpack(fileOf(folder, ruleset, 'json')).toString());
    const holding = (token) => new Client(service.url, { id: then.id, token });

    test('its log opens to the same story and the same numbers, for the GM and for a player', async () => {
      expect(await answersTo(holding(then.tokens.m1), then.revision)).toMatchObject(then.answers.gm);
      expect(await answersTo(holding(then.tokens.m2), then.revision)).toMatchObject(then.answers.player);
    });

    test('its retcons, revoked tokens and idempotency keys are remembered, and its undo can be redone', async () => {
      const gm = holding(then.tokens.m1);
      expect(await gm.all('/retcons')).toHaveLength(then.retcons);
      expect((await holding(then.revoked).send('GET', '')).status).toBe(401);
      expect((await openNight(gm)).revision).toBe(then.night);
      await gm.post('/redo');
      expect((await gm.all('/timeline')).at(-1).id).toBe(then.undone);
    });

    test('amending its first entry to itself finds no conflict, and changes no other entry', async () => {
      const gm = holding(then.tokens.m1);
      const first = (await gm.all('/timeline')).find(({ isVoid }) => !isVoid);
      expect(await gm.retcon([amend(first, {})], { dryRun: true })).toMatchObject({
        conflicts: [],
        changes: { characters: [], fights: [], entries: [{ after: { id: first.id } }] },
      });
    });

    test("a member's token is listed, and can be revoked apart from one that is added", async () => {
      const first = Object.assign(holding(then.tokens.m2), { member: 'm2' });
      const phone = await first.another({ label: 'phone' });
      const [old] = await first.all('/members/m2/tokens');
      expect(old).toMatchObject({ label: null, readOnly: false, isCurrent: true });
      await phone.send('DELETE', `/members/m2/tokens/${old.id}`).expect(200);
      await first.send('GET', '').expect(401);
    });

    test('its fork opens to the entries that it was forked with', async () => {
      expect(await new Client(service.url, then.fork).all('/timeline')).toMatchObject(
        then.answers.gm.timeline.slice(0, 5),
      );
    });

    test.each(['REPAIR', 'KEEP_ENDINGS', 'PLAY_ON'])(
      'its export is retconned under %s, and a restore undoes that',
      async (onConflict) => {
        const { body } = await service.http
          .post('/v1/campaigns/import')
          .send(unpack(fileOf(folder, ruleset, 'ndjson')));
        const gm = new Client(service.url, body);
        const [revision, cast] = [await gm.revision(), await gm.all('/characters')];
        const struck = then.answers.gm.timeline.filter(({ isVoid }) => !isVoid).at(-40);
        const { changes, conflicts } = await gm.retcon([strike(struck)], { onConflict });
        expect(changes.entries).toContainEqual(expect.objectContaining({ change: 'STRUCK' }));
        expect(conflicts.filter(({ kind }) => kind === 'RULES_CHANGED')).toEqual([]);
        await gm.post('/restore', { revision, reason: 'As it was' });
        expect(await gm.all('/characters')).toEqual(cast);
      },
    );

    test('its export imports to the same story and the same numbers', async () => {
      const { body } = await service.http.post('/v1/campaigns/import').send(unpack(fileOf(folder, ruleset, 'ndjson')));
      expect(await answersTo(new Client(service.url, body), then.revision)).toMatchObject(then.answers.gm);
    });
  });
});
