import { Backlog } from '../../src/campaigns/feeds/backlog.js';
import { Limits } from '../../src/engine/limits.js';
import { Slots } from '../../src/engine/timeline/slots.js';
import { Timeline } from '../../src/engine/timeline/timeline.js';
import { diceless } from '../../src/games/diceless/index.js';
import { withFewWounds } from '../../src/games/diceless/solver/merge-wounds.js';
import { duel } from '../diceless/index.js';
import { amend, type Client } from '../support/client.js';
import { useService } from '../support/service.js';

const limits = {};
const service = useService();
const notes = 'n'.repeat(10_000);
let gm: Client;

beforeEach(async () => {
  for (const name of Object.keys(limits)) delete limits[name];
  jest.spyOn(service.campaigns.host.limits, 'get').mockImplementation(function (name) {
    return limits[name] ?? Limits.prototype.get.call(this, name);
  });
  gm = await service.newCampaign();
});

const aliased = (count, field) => Array.from({ length: count }, (_, index) => `a${index}: ${field}`).join(' ');
const cursorOf = async (list) => (await gm.get(`${list}?first=1`)).pageInfo.endCursor;

describe('a page that would pass pageBytes', () => {
  test.each(['/characters?', '/timeline?', '/audit?', '/replay?', '/replay?telling=AS_FIRST_PLAYED&'])(
    'ends early, and %s still gives every item in either direction',
    async (list) => {
      await gm.duel({ notes }, { notes });
      await gm.trade();
      const { nodes } = await gm.get(list);
      limits.pageBytes = 15_000;
      expect((await gm.get(list)).nodes.length).toBeLessThan(nodes.length);
      expect(await gm.all(list.slice(0, -1))).toEqual(nodes);
      const backwards = [];
      for (let before = '', more = true; more;) {
        const page = await gm.get(`${list}last=100${before}`);
        backwards.unshift(...page.nodes);
        [more, before] = [page.pageInfo.hasPreviousPage, `&before=${page.pageInfo.startCursor}`];
      }
      expect(backwards).toEqual(nodes);
    },
  );

  test("ends early in a retcon's preview, and the next goes on from there", async () => {
    const made = await gm.duel({ notes }, { notes });
    const preview = (after) =>
      gm.retcon(
        made.map((entry) => amend(entry, { maxHp: 5 })),
        { dryRun: true, after },
      );
    limits.pageBytes = 15_000;
    const first = await preview();
    const second = await preview(first.pageInfo.endCursor);
    expect([first, second].map(({ changes }) => changes.entries[0].entry)).toEqual(made.map(({ id }) => id));
    expect([first.changes.entries.length, first.pageInfo.hasNextPage]).toEqual([1, true]);
  });
});

test('an answer past answerBytes is refused, and so is one that aliases make as large', async () => {
  await gm.add('ann', { notes });
  limits.answerBytes = 25_000;
  const query = (count) =>
    `{ campaign { character(id: "ann") { ... on DicelessCharacter { ${aliased(count, 'notes')} } } } }`;
  await gm.query(query(2));
  expect(await gm.graphql(query(3))).toMatchObject({ data: null, errors: [{ extensions: { limit: 'answerBytes' } }] });
  limits.answerBytes = 5000;
  expect(await gm.refused('GET', '/characters/ann')).toMatchObject({ status: 422, limit: 'answerBytes' });
});

test('a query that has had its time begins no more reads, and those that it made stand', async () => {
  limits.graphqlMs = 0;
  const { data, errors } = await gm.graphql(`{ campaign { ${aliased(30, 'clock { __typename }')} } }`);
  expect(Object.values(data.campaign).filter(Boolean)).toHaveLength(24);
  expect(errors.map(({ extensions }) => extensions.limit)).toEqual(Array(6).fill('graphqlMs'));
});

describe('options', () => {
  beforeEach(async () => {
    await gm.do('setHouseRules', { declarationOrder: 'FREE' });
    await gm.duel({ kind: 'NPC' }, { kind: 'NPC' });
  });

  test.each([{ pageBytes: 1 }, { triedMoves: 5 }])('are left out of the later prompts past %j', async (lowered) => {
    const { options } = await gm.get('/characters/ann/options');
    Object.assign(limits, lowered);
    expect((await gm.get('/prompts')).moves).toMatchObject([
      { character: 'ann', options, areOptionsLeftOut: false },
      { character: 'bob', options: [], areOptionsLeftOut: true },
    ]);
  });

  test('are refused when one character has more to try than triedMoves', async () => {
    limits.triedMoves = 2;
    expect(await gm.refused('GET', '/characters/ann/options')).toMatchObject({ status: 422, limit: 'triedMoves' });
  });
});

test('a player who was made a spectator is offered no move and no challenge', async () => {
  const player = await gm.join('PLAYER');
  for (const id of ['ann', 'cat']) await player.add(id);
  for (const id of ['bob', 'dan']) await gm.add(id);
  await gm.fight('ann', 'bob');
  await gm.do('challenge', { character: 'dan', opponent: 'cat' });
  const offered = async () => {
    const [{ moves, challenges }, { options }] = [
      await player.get('/prompts'),
      await player.get('/characters/ann/options'),
    ];
    return [moves, challenges, options].map(({ length }) => length > 0);
  };
  expect(await offered()).toEqual([true, true, true]);
  await gm.send('PATCH', `/members/${player.member}`, { role: 'SPECTATOR' });
  expect(await offered()).toEqual([false, false, false]);
});

describe('a cursor', () => {
  beforeEach(() => gm.duel());

  test.each([
    ['/audit', '/characters', 'after'],
    ['/characters', '/timeline', 'before'],
    ['/characters/ann/explain/hp', '/characters/bob/explain/hp', 'after'],
  ])('of %s is refused by %s as `%s`', async (from, to, field) => {
    expect(await gm.refused('GET', `${to}?${field}=${await cursorOf(from)}`)).toMatchObject({ status: 400, field });
  });

  test('of the timeline serves the replay and the narration', async () => {
    const after = await cursorOf('/timeline');
    for (const list of ['/replay', '/narration'])
      expect((await gm.get(`${list}?after=${after}`)).nodes).toHaveLength(2);
  });

  test('that the first release gave out still works', async () => {
    const after = Buffer.from('3:0').toString('base64url');
    expect((await gm.get(`/characters?after=${after}`)).nodes).toMatchObject([{ id: 'bob' }]);
  });
});

test('server-sent events say where they stand before their first item', async () => {
  await gm.add('ann');
  for (const [query, id] of [
    ['', 2],
    ['?after=1', 1],
  ]) {
    const headers = { authorization: `Bearer ${gm.token}` };
    const reader = (await fetch(`${gm.url}/v1/campaigns/${gm.id}/feed${query}`, { headers })).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toMatch(new RegExp(`^id: ${id}\n\n`));
    await reader.cancel();
  }
});

test('past unreadBytes the longest stalled readers are dropped, and a message that they share counts once', () => {
  const [backlog, dropped, shared] = [new Backlog(new Limits({ unreadBytes: 25 })), [], Buffer.alloc(10)];
  const hold = (reader, message = Buffer.alloc(10)) => backlog.hold(message, () => dropped.push(reader));
  const releases = ['a', 'b', 'c'].map((reader) => hold(reader, shared));
  hold('prompt')();
  hold('d');
  releases[1]();
  expect(dropped).toEqual([]);
  hold('e');
  releases[0]();
  hold('f');
  expect(dropped).toEqual(['a', 'c', 'd']);
});

test('a walk through entries of many events pauses within a page, and misses none', async () => {
  const entry = { events: Array(600).fill({}) };
  const slots = Slots.of(Array.from({ length: 5 }, (_, index) => ({ id: `e${index}`, revision: index, index: 0 })));
  const steps = [];
  const read = async (asked) => (asked.length === 0 && steps.push('pause'), asked.map(() => entry));
  for await (const part of Timeline.empty(diceless).branch(slots, 0).pages(read)) steps.push(part.length);
  expect(steps).toEqual([2, 'pause', 2, 'pause', 1]);
});

test('a long duel is searched with its wounds merged, and all their HP still lost', () => {
  const table = duel({ maxHp: 50 }, {});
  for (let blow = 0; blow < 30; blow++) table.do('adjudicate', { character: 'a', hp: -1, reason: 'A cut' });
  expect(withFewWounds(table.state, 'f').characters.get('a').wounds).toMatchObject([{ points: 30 }]);
});
