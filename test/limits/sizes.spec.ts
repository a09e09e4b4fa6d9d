import { amend, Client, insert, sheet, strike } from '../support/client.js';
import { eventually } from '../support/eventually.js';
import { openSse } from '../support/feeds.js';
import { useService } from '../support/service.js';

/** The service reads its limits as it goes, so a test can change them. */
const limits = {};
const service = useService({ limits });
let gm: Client;

beforeEach(async () => {
  for (const name of Object.keys(limits)) delete limits[name];
  jest.spyOn(service.campaigns.host.limits, 'get').mockImplementation(function (name) {
    return limits[name] ?? Object.getPrototypeOf(this).get.call(this, name);
  });
  gm = await service.newCampaign();
});

const CREATE = '/commands/createDicelessCharacter';
const refusal = async (path, body) => {
  const { status, limit, detail } = await gm.refused('POST', path, body);
  expect(detail).toContain(`(${limit})`);
  return [status, limit];
};
const cast = async (...ids) => Promise.all(ids.map((id) => gm.add(id)));
const sides = (red, blue) => Object.entries({ red, blue }).map(([name, fighters]) => ({ name, fighters }));

describe('at its default, each limit takes what just fits and refuses one more:', () => {
  test.each([
    ['nameLength', 200, CREATE, (length) => sheet('a', { name: '🎲'.repeat(length) })],
    ['notesLength', 50_000, CREATE, (length) => sheet('a', { notes: 'n'.repeat(length) })],
    ['number', 1_000_000, '/commands/advanceTime', (minutes) => ({ minutes })],
    ['number', 1_000_000, '/commands/adjudicate', (size) => ({ reason: 'r', character: 'ann', hp: -size })],
    ['reasonLength', 2000, '/undo', (length) => ({ reason: 'r'.repeat(length) })],
  ])('%s, %d, in %s', async (limit, most, path, body) => {
    await gm.add('ann');
    expect(await refusal(path, body(most + 1))).toEqual([400, limit]);
    await gm.post(path, body(most));
  });

  test('namedCharacters, 1000', async () => {
    const characters = [];
    while (characters.length < 1000) {
      const { events } = await gm.do('createGoons', {
        count: 100,
        sheet: { ...sheet('g'), id: undefined, kind: 'NPC' },
      });
      characters.push(...events.map(({ character }) => character));
    }
    const oneMore = { characters: [...characters, 'ann'], hours: 1 };
    expect(await refusal('/commands/rest', oneMore)).toEqual([400, 'namedCharacters']);
    await gm.do('rest', { characters, hours: 1 });
  });

  test('edits, 1000', async () => {
    const retcon = (length) => ({
      reason: 'r',
      edits: Array(length).fill(insert(undefined, 'advanceTime', { minutes: 1 })),
    });
    expect(await refusal('/retcons', retcon(1001))).toEqual([400, 'edits']);
    await gm.post('/retcons', retcon(1000));
  });

  test('bodyBytes, 1 MiB', async () => {
    const send = (bytes) =>
      gm
        .request('POST', `/v1/campaigns/${gm.id}/commands/advanceTime`)
        .type('json')
        .send('{"minutes":1}'.padEnd(bytes));
    expect((await send(2 ** 20)).status).toBe(200);
    expect((await send(2 ** 20 + 1)).body).toMatchObject({ status: 413, limit: 'bodyBytes' });
  });

  test('feedsPerToken, 20', async () => {
    const feeds = await Promise.all(Array.from({ length: 21 }, () => openSse(gm)));
    const refused = feeds.filter(({ response }) => !response.ok).map(({ response }) => response);
    expect(refused.map(({ status, headers }) => [status, headers.get('retry-after')])).toEqual([[429, '5']]);
    expect((await refused[0].json()).limit).toBe('feedsPerToken');
    for (const feed of feeds) feed.close();
    await eventually(async () => expect((await service.http.get('/metrics')).text).toContain('\nannals_feeds 0\n'));
  });
});

describe('when it is lowered, each limit takes what just fits and refuses one more:', () => {
  test('entries, in play and in a retcon', async () => {
    limits.entries = 2;
    const [first] = await cast('a', 'b');
    expect(await refusal(CREATE, sheet('c'))).toEqual([422, 'entries']);
    const added = insert(first, 'advanceTime', { hours: 1 });
    expect(await refusal('/retcons', { reason: 'r', edits: [added] })).toEqual([422, 'entries']);
    await gm.retcon([added, strike(first)]);
  });

  test('characters, one by one and as goons', async () => {
    limits.characters = 3;
    const goons = (count) => ({ count, sheet: { ...sheet('goon', { maxHp: 1 }), id: undefined } });
    expect(await refusal('/commands/createGoons', goons(4))).toEqual([422, 'characters']);
    await gm.do('createGoons', goons(3));
    expect(await refusal(CREATE, sheet('d'))).toEqual([422, 'characters']);
  });

  test('members, of whom the revoked do not count', async () => {
    limits.members = 2;
    const { member } = await gm.join('PLAYER');
    expect(await refusal('/members', { name: 'Late', role: 'PLAYER' })).toEqual([422, 'members']);
    await gm.send('DELETE', `/members/${member}`);
    await gm.join('PLAYER');
  });

  test('fighters, across both sides, at the start and on joining', async () => {
    limits.fighters = 3;
    await cast('a', 'b', 'c', 'd');
    expect(await refusal('/commands/startFight', { sides: sides(['a', 'b'], ['c', 'd']) })).toEqual([422, 'fighters']);
    await gm.fight(['a', 'b'], 'c');
    expect(await refusal('/commands/joinFight', { fight: 'f', character: 'd', side: 'blue' })).toEqual([
      422,
      'fighters',
    ]);
  });

  test('fighters, in a retcon of a fight that is over', async () => {
    limits.fighters = 3;
    await cast('a', 'b', 'c', 'd');
    const start = await gm.fight('a', 'b');
    await gm.do('endFight', { fight: 'f' });
    const edits = [amend(start, { sides: sides(['a', 'c'], ['b', 'd']) })];
    expect(await refusal('/retcons', { reason: 'r', edits })).toEqual([422, 'fighters']);
    await gm.retcon([amend(start, { sides: sides(['a', 'c'], ['b']) })]);
  });

  test('recordBytes', async () => {
    const noted = (id, length) => sheet(id, { notes: 'n'.repeat(length) });
    await gm.do('createDicelessCharacter', noted('a', 100));
    const [{ data }] = await service.campaigns.host.log.read(gm.id, 1, 1);
    limits.recordBytes = Buffer.byteLength(data);
    expect(await refusal(CREATE, noted('b', 101))).toEqual([413, 'recordBytes']);
    await gm.do('createDicelessCharacter', noted('b', 100));
  });

  test('feeds, in the process', async () => {
    limits.feeds = 1;
    const [first, second] = [await openSse(gm), await openSse(await gm.join('PLAYER'))];
    expect([first.response.status, second.response.status]).toEqual([200, 429]);
    expect((await second.response.json()).limit).toBe('feeds');
    first.close();
  });
});

test('a campaign that is over limits that were lowered still loads, and its fight goes on', async () => {
  await gm.duel({ notes: 'n'.repeat(5000) });
  Object.assign(limits, { characters: 1, fighters: 1, members: 1, nameLength: 1, notesLength: 1, recordBytes: 2000 });
  service.campaigns.cache.drop(gm.id);
  await gm.trade();
  expect(await gm.standing('ann')).toBe('1/3');
});
