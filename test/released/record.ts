// `npm run archive` adds the folder for a new storage format. Jest runs it only to compile it.
import { mkdirSync, readFileSync } from 'node:fs';
import { FORMAT } from '../../src/campaigns/log/record.js';
import { copyStream } from '../../src/store/copy-stream.js';
import { openLog } from '../../src/store/open-log.js';
import { amend, Client, strike } from '../support/client.js';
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

/** What random play seldom reaches: a story that is kept in each mode, a power that is resisted, and a rest that waits. */
async function playTheRare(gm) {
  for (const onConflict of ['KEEP_ENDINGS', 'PLAY_ON']) {
    const [ann, bob, cy] = ['ann', 'bob', 'cy'].map((name) => `${name}-${onConflict.slice(0, 4).toLowerCase()}`);
    await gm.add(ann, { dex: 9, maxHp: 9, combatSkills: ['DIRTY_TRICK'] });
    const loser = await gm.add(bob, { dex: 13, maxHp: 1 });
    await gm.fight(ann, bob, { id: `duel-${ann}` });
    await gm.attack(ann, bob, 'DIRTY_TRICK');
    await gm.attack(bob, ann);
    const witness = await gm.add(cy);
    await gm.do('loseSanity', { characters: [ann, cy], points: 1 });
    const edits = [amend(loser, { maxHp: 3 }), strike(witness)];
    await gm.retcon(edits, { onConflict, publicNote: 'He was tougher than that' });
  }
  const resist = { attribute: 'DEX', threshold: 3 };
  await gm.do('defineAbility', { id: 'sting', name: 'Sting', resist, effects: [{ hit: { points: 1 } }] });
  await gm.add('wasp', { kind: 'NPC', abilities: ['sting'] });
  await gm.do('useAbility', { character: 'wasp', ability: 'sting', targets: ['ann-keep'] });
  await gm.do('setHouseRules', { timekeeping: 'GM' });
  await gm.do('rest', { characters: ['ann-keep'], hours: 8 });
  await gm.do('advanceTime', { hours: 8 });

  const { body } = await gm.send('GET', '/export').buffer().responseType('blob');
  for (const stored of ['isFilledIn', 'trimmed', 'publicNote', 'AbilityResisted', 'RestBegan', 'RestEnded'])
    expect([stored, body.includes(`"${stored}"`)]).toEqual([stored, true]);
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
    if (game.ruleset === 'DICELESS') await playTheRare(gm);
    const table = await mindTheTable(gm);
    const revision = await gm.revision();
    const answers = { gm: await answersTo(gm, revision), player: await answersTo(player, revision) };
    const retcons = (await gm.all('/retcons')).length;
    expect(retcons).toBeGreaterThan(5);
    await service.campaigns.cache.snapshots.take(await service.campaigns.cache.open(id));
    pack(fileOf(folder, game.ruleset, 'json'), JSON.stringify({ id, tokens, revision, retcons, ...table, answers }));
    pack(fileOf(folder, game.ruleset, 'ndjson'), (await gm.send('GET', '/export').buffer().responseType('blob')).body);
  }
  await service.stop();
  await log.close();
  pack(`${folder}/annals.db`, readFileSync(file));
}, 600_000);
