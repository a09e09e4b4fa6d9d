import { amend, strike } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService({ limits: { searchedEntries: 4, searchedBytes: 20_000 } });
let gm, player;

beforeEach(async () => {
  gm = await service.newCampaign();
  player = await gm.join('PLAYER');
});

const idsOf = (entries) => entries.map(({ id }) => id);
const found = async (client, query) => idsOf(await client.all(`/timeline?${encodeURI(query)}`));
const tick = () => gm.do('advanceTime', { minutes: 1 });

async function ticks(count) {
  while (count-- > 0) await tick();
}

test('a search finds what the viewer is shown, and nothing else', async () => {
  const own = await player.add('a', { name: 'Ysé', notes: 'Fears wolves' });
  const other = await gm.add('b', { notes: 'Raised by wolves' });
  const hidden = await gm.add('n', { kind: 'NPC', hidden: true, name: 'Ysé the Elder' });

  expect(await found(gm, 'search=yse')).toEqual(idsOf([own, hidden]));
  expect(await found(player, 'search=yse')).toEqual([own.id]);
  expect(await found(gm, 'search=wolves')).toEqual(idsOf([own, other]));
  expect(await found(player, 'search=wolves')).toEqual([own.id]);
  expect(await found(gm.with({ 'Annals-View': 'public' }), 'search=wolves')).toEqual([]);
});

test('it follows retcons and undos, finds a public note, and can read the past', async () => {
  const made = await gm.add('ann', { name: 'Ann' });
  const ruling = await gm.do('adjudicate', { character: 'ann', reason: 'A falling anvil', hp: -1 });
  const before = await gm.revision();
  await gm.retcon([amend(made, { name: 'Beth' }), strike(ruling)], { reason: 'Whim', publicNote: 'A christening' });

  for (const gone of ['ann', 'anvil', 'whim']) expect(await found(gm, `search=${gone}`)).toEqual([]);
  expect(await found(player, 'search=beth christening')).toEqual([made.id]);
  expect(await found(gm, `search=ann anvil&revision=${before}`)).toEqual([ruling.id]);
  await gm.add('c', { name: 'Cora' });
  await gm.post('/undo');
  expect(await found(gm, 'search=cora')).toEqual([]);
});

test('filters pick by author, type of event and game night, and combine', async () => {
  const ann = await player.add('ann');
  const { gameNight } = await gm.post('/game-nights');
  const played = [await gm.add('bob'), await gm.fight('ann', 'bob'), await player.attack('ann', 'bob')];
  const blows = await gm.attack('bob', 'ann');
  await gm.post('/game-nights/close');
  const late = await player.attack('ann', 'bob');

  expect(await found(gm, `author=${player.member}`)).toEqual(idsOf([ann, played[2], late]));
  expect(await found(gm, 'eventTypes=HitLanded,FightStarted')).toEqual(idsOf([played[1], blows]));
  expect(await found(gm, `gameNight=${gameNight.id}`)).toEqual(idsOf([...played, blows]));
  expect(await found(gm, `gameNight=${gameNight.id}&author=${player.member}&search=attacks`)).toEqual([played[2].id]);
  const { campaign } = await gm.query(
    '{ campaign { timeline(search: "hits", eventTypes: ["HitLanded"], author: "m1", last: 1) { nodes { id } } } }',
  );
  expect(campaign.timeline.nodes).toEqual([{ id: blows.id }]);
});

test('an author or an event that the viewer is not shown is not found', async () => {
  const made = await gm.add('n', { kind: 'NPC' });
  const edit = await gm.do('editSheet', { character: 'n', notes: 'A spy' });
  const byType = `eventTypes=${edit.events[0].type}`;

  expect([await found(gm, 'author=m1'), await found(gm, byType)]).toEqual([idsOf([made, edit]), [edit.id]]);
  expect(await player.all('/timeline')).toMatchObject([{ id: made.id, author: null }]);
  expect([await found(player, 'author=m1'), await found(player, byType)]).toEqual([[], []]);
});

describe('a page', () => {
  async function sizesOfPages(client, search, { count, cursor, from, more }) {
    const sizes = [];
    for (let pageInfo = { [more]: true, [from]: '' }; pageInfo[more];) {
      const page = await client.get(`/timeline?search=${search}&${count}=100&${cursor}=${pageInfo[from]}`);
      sizes.push(page.nodes.length);
      pageInfo = page.pageInfo;
    }
    return sizes;
  }
  const FORWARDS = { count: 'first', cursor: 'after', from: 'endCursor', more: 'hasNextPage' };
  const BACKWARDS = { count: 'last', cursor: 'before', from: 'startCursor', more: 'hasPreviousPage' };

  test('looks through only so many entries, either way, and says where to go on from', async () => {
    const first = await gm.add('a', { name: 'Needle' });
    await ticks(7);
    const rest = [await gm.add('b', { name: 'Needle' }), await gm.add('c', { name: 'Needle' })];

    expect(await sizesOfPages(gm, 'needle', FORWARDS)).toEqual([1, 0, 2]);
    expect(await sizesOfPages(gm, 'needle', BACKWARDS)).toEqual([2, 0, 1]);
    expect(idsOf(await gm.all('/timeline?search=needle', 1))).toEqual(idsOf([first, ...rest]));
  });

  test('that reaches the end of the timeline with its last look has no next', async () => {
    await ticks(4);
    expect([await sizesOfPages(gm, 'x', FORWARDS), await sizesOfPages(gm, 'x', BACKWARDS)]).toEqual([[0], [0]]);
  });

  test('ends sooner among large entries, but only for those who are shown them', async () => {
    for (const id of ['a', 'b', 'c']) await gm.add(id, { notes: 'hay '.repeat(6000) });
    expect(await sizesOfPages(gm, 'needle', FORWARDS)).toEqual([0, 0, 0]);
    expect(await sizesOfPages(player, 'needle', FORWARDS)).toEqual([0]);
  });

  test('of a game night is bounded too', async () => {
    const { gameNight } = await gm.post('/game-nights');
    await ticks(5);
    await gm.add('a');
    const { nodes, pageInfo } = await gm.get(`/timeline?gameNight=${gameNight.id}&character=a`);
    expect([nodes, pageInfo.hasNextPage]).toEqual([[], true]);
  });

  test('with only the filters of the first release is filled, however far it must look', async () => {
    await ticks(5);
    const made = await gm.add('a');
    expect(idsOf((await gm.get('/timeline?character=a')).nodes)).toEqual([made.id]);
  });
});

test.each([
  ['search=%20', 400, 'search', 'blank'],
  ['search=?!', 400, 'search', 'must hold a word'],
  [`search=${'a'.repeat(201)}`, 400, 'search', 'nameLength'],
  ['author=m9', 404, 'author', 'no member "m9"'],
  ['gameNight=n9', 404, 'gameNight', 'no game night "n9"'],
  ['eventTypes=HitLanded,hitmissed', 400, 'eventTypes', 'The nearest is HitMissed'],
  ['character=x', 404, 'character', 'no character "x"'],
  ['to=e9', 404, 'to', 'no entry "e9"'],
])('%s is refused by its field', async (query, status, field, words) => {
  const detail = expect.stringContaining(words);
  expect(await player.refused('GET', `/timeline?${query}`)).toMatchObject({ status, field, detail });
});
