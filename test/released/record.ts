// `npm run archive` adds the folder for a new storage format. Jest runs it only to compile it.
import { mkdirSync, readFileSync } from 'node:fs';
import { FORMAT } from '../../src/campaigns/log/record.js';
import { copyStream } from '../../src/store/copy-stream.js';
import { openLog } from '../../src/store/open-log.js';
import { Client } from '../support/client.js';
import { scratchFolder } from '../support/process.js';
import { randomGames } from '../support/random-games.js';
import { startService } from '../support/service.js';
import { RandomHistory } from '../timeline/random-history.js';
import { answersTo, ARCHIVE, fileOf, openNight, pack } from './archive.js';

const folder = `${ARCHIVE}/format-${FORMAT}`;

async function playInto(log, game) {
  const history = await RandomHistory.begin(game, 1);
  await history.play(game.ruleset === 'DICELESS' ? 900 : 200);
  await history.live(25);
  await history.play(10);
  const { id } = (await history.access()).campaign;
  await copyStream(history.campaigns.host.log, log, id);
  await history.end();
  return { id, tokens: history.tokens };
}

/** Adds the records that are not on the timeline, and leaves something to redo. */
async function mindTheTable(gm) {
  const leaver = await gm.join('SPECTATOR');
  await gm.send('PATCH', `/members/${leaver.member}`, { role: 'PLAYER' });
  await gm.post(`/members/${leaver.member}/token`);
  const phone = await gm.post(`/members/${leaver.member}/tokens`, { label: 'phone' });
  await gm.post(`/members/${leaver.member}/tokens`, { label: 'overlay', readOnly: true });
  await gm.send('DELETE', `/members/${leaver.member}/tokens/${phone.id}`).expect(200);
  await gm.send('PATCH', `/members/${leaver.member}`, { externalId: 'chat:1' }).expect(200);
  await gm.send('PATCH', '', { name: 'Renamed' }).expect(200);
  const revoked = await gm.join('GM', { bot: true });
  await gm.send('DELETE', `/members/${revoked.member}`);
  await gm.send('DELETE', `/invites/${(await gm.post('/invites', { role: 'PLAYER' })).id}`);
  const night = await openNight(gm);
  await gm.post('/game-nights/close');
  const entries = (await gm.all('/timeline')).map(({ id }) => id);
  const fork = await gm.post('/forks', { at: entries[4] });
  await gm.post('/rewind', { to: entries.at(-5) });
  await gm.post('/redo');
  await gm.post('/undo', { scope: 'ENTRY' });
  return { revoked: revoked.token, night: night.revision, undone: entries.at(-1), fork };
}

test(`records ${folder}`, async () => {
  mkdirSync(folder);
  const file = `${scratchFolder()}/annals.db`;
  const log = await openLog(`sqlite:${file}`, { timeoutMs: 10_000 });
  const service = await startService({ log });
  for (const game of randomGames) {
    const { id, tokens } = await playInto(log, game);
    const [gm, player] = [tokens.m1, tokens.m2].map((token) => new Client(service.url, { id, token }));
    const table = await mindTheTable(gm);
    const revision = await gm.revision();
    const answers = { gm: await answersTo(gm, revision), player: await answersTo(player, revision) };
    const retcons = (await gm.all('/retcons')).length;
    expect(retcons).toBeGreaterThan(5);
    pack(fileOf(folder, game.ruleset, 'json'), JSON.stringify({ id, tokens, revision, retcons, ...table, answers }));
    pack(fileOf(folder, game.ruleset, 'ndjson'), (await gm.send('GET', '/export').buffer().responseType('blob')).body);
  }
  await service.stop();
  await log.close();
  pack(`${folder}/annals.db`, readFileSync(file));
}, 600_000);
