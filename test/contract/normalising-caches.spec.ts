import { readFileSync } from 'node:fs';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { Client as UrqlClient, fetchExchange } from '@urql/core';
import { cacheExchange } from '@urql/exchange-graphcache';
import { buildSchema, introspectionFromSchema } from 'graphql';
import { amend } from '../support/client.js';
import { subscribe } from '../support/feeds.js';
import { useService } from '../support/service.js';

const service = useService();

const manual = readFileSync('docs/clients/caches.md', 'utf8');
const [forApollo, forUrql, FIGHTER] = [...manual.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);
const schema = introspectionFromSchema(buildSchema(readFileSync('schema.graphql', 'utf8')));
const withSchema = (options) => cacheExchange({ ...options, schema });
const cacheFrom = (code) =>
  new Function('InMemoryCache', 'cacheExchange', `${code}; return cache;`)(InMemoryCache, withSchema);
const headersOf = ({ token, headers }) => ({ Authorization: `Bearer ${token}`, ...headers });

/** Each gives `send`, which asks the service as a member, and `cached`, which asks only the cache. */
function apollo(cache) {
  const client = new ApolloClient({ cache, link: new HttpLink({ uri: `${service.url}/graphql` }) });
  return {
    async send(member, text, variables) {
      const options = { variables, context: { headers: headersOf(member) }, fetchPolicy: 'network-only' };
      const { data } = await (text.startsWith('mutation')
        ? client.mutate({ mutation: gql(text), ...options })
        : client.query({ query: gql(text), ...options }));
      return data;
    },
    cached: (text, variables) => client.readQuery({ query: gql(text), variables }),
  };
}

function urql(cache) {
  const client = new UrqlClient({ url: `${service.url}/graphql`, exchanges: [cache, fetchExchange] });
  return {
    async send(member, text, variables) {
      const context = { fetchOptions: { headers: headersOf(member) }, requestPolicy: 'network-only' };
      const { data, error } = await client[text.startsWith('mutation') ? 'mutation' : 'query'](
        text,
        variables,
        context,
      );
      expect(error).toBeUndefined();
      return data;
    },
    cached: (text, variables) => client.readQuery(text, variables, { requestPolicy: 'cache-only' }).data,
  };
}

let gm, made;
const wound = (table = gm) => table.do('adjudicate', { character: 'bob', hp: -1, reason: 'A fall' });

beforeEach(async () => {
  gm = await service.newCampaign();
  made = await gm.add('bob', { maxHp: 9 });
  await wound();
});

const BOB = '{ cacheKey name ... on DicelessCharacter { hp } }';
const EVENTS = `events { ... on RulingMade { character ${BOB} } }`;
const woundWith = (more = '') =>
  `mutation { adjudicate(input: {character: "bob", hp: -1, reason: "A fall"} ${more}) { entry { cacheKey ${EVENTS} } } }`;
const within = (fields) => `query { campaign { cacheKey ${fields} } }`;

test('by its default keys, Apollo takes the past for the present', async () => {
  const { send, cached } = apollo(new InMemoryCache());
  const byId = FIGHTER.replaceAll('cacheKey', 'id');
  await send(gm, byId, {});
  await send(gm, byId, { at: made.id });
  expect(cached(byId, {}).campaign.character.hp).toBe(9);
});

describe.each([
  ['Apollo Client', () => apollo(cacheFrom(forApollo))],
  ['urql', () => urql(cacheFrom(forUrql))],
])('%s, set up as in the manual,', (_, setUp) => {
  let send, cached;
  const hp = (variables = { campaign: gm.id }) => cached(FIGHTER, variables).campaign.character.hp;

  beforeEach(async () => {
    ({ send, cached } = setUp());
    await send(gm, FIGHTER, { campaign: gm.id });
  });

  test('updates the present by a write, and not a moment that was the last when it was read', async () => {
    const [last] = (await gm.get('/timeline?last=1')).nodes;
    const moments = [made, last].map(({ id }) => ({ campaign: gm.id, at: id }));
    for (const moment of moments) await send(gm, FIGHTER, moment);
    expect(hp()).toBe(8);
    await send(gm, woundWith());
    expect([...moments.map(hp), hp()]).toEqual([9, 8, 7]);
  });

  test('keeps the present through a past revision, a replay, a dry run and a rehearsal', async () => {
    const rehearsal = `rehearsal(edits: [{strike: {entry: "e3"}}]) { characters ${BOB} }`;
    for (const [text, told] of [
      [within(`character(id: "bob", revision: 2) ${BOB}`), 9],
      [within(`replay(first: 1) { nodes { characters ${BOB} } }`), 9],
      [woundWith('dryRun: true'), 7],
      [within(rehearsal), 9],
    ]) {
      expect(JSON.stringify(await send(gm, text))).toContain(`"hp":${told}`);
      expect(hp()).toBe(8);
    }
  });

  test('keeps the present through a write that is sent again after later play', async () => {
    await send(gm, woundWith('idempotencyKey: "k"'));
    await send(gm, woundWith());
    await send(gm, woundWith('idempotencyKey: "k"'));
    expect(hp()).toBe(6);
  });

  test('keeps two campaigns apart, and two views', async () => {
    const other = await service.newCampaign();
    await other.add('bob', { kind: 'NPC', maxHp: 4 });
    await send(other, FIGHTER, { campaign: other.id });
    await send(other.with({ 'Annals-View': 'public' }), within(`characters { nodes ${BOB} }`));
    expect([hp(), hp({ campaign: other.id })]).toEqual([8, 4]);
  });

  test("keeps an entry's versions apart from each other and from the entry", async () => {
    const { id } = await gm.retcon([amend(made, { name: 'Rob' })]);
    const NAME = '{ cacheKey input { createDicelessCharacter { id name } } }';
    const query = within(`entry(id: "${made.id}") ${NAME}
      entryVersions(id: "${made.id}") { nodes { entry ${NAME} } }
      retconReport(id: "${id}", first: 1) { changes { entries { before ${NAME} after ${NAME} } } }`);
    await send(gm, query);
    expect(JSON.stringify(cached(query)).match(/[BR]ob/g)).toEqual(['Rob', 'Bob', 'Rob', 'Bob', 'Rob']);
  });
});

test("a feed's item has the keys of the present, for any GM and even when it comes late", async () => {
  const second = await gm.join('GM');
  const { cacheKey } = (await gm.query(FIGHTER)).campaign.character;
  const feed = subscribe(second, `subscription { feed(after: 2) { entry { ${EVENTS} } } }`);
  const { data } = await feed.next().finally(feed.close);
  expect(data.feed.entry.events[0].character).toEqual({ cacheKey, name: 'Bob', hp: 8 });
});

test('a later page has the keys of the present only until play goes on', async () => {
  await gm.add('cat');
  const { endCursor } = (await gm.get('/characters?first=1')).pageInfo;
  const isKeyedAsPresent = async () => {
    const { campaign } = await gm.query(
      within(`character(id: "cat") { cacheKey } characters(after: "${endCursor}") { nodes { cacheKey } }`),
    );
    return campaign.characters.nodes[0].cacheKey === campaign.character.cacheKey;
  };
  expect(await isKeyedAsPresent()).toBe(true);
  await wound();
  expect(await isKeyedAsPresent()).toBe(false);
});

test("a campaign that is not the token's is refused by its field", async () => {
  const { errors } = await gm.graphql(FIGHTER, { campaign: (await service.newCampaign()).id });
  expect(errors).toMatchObject([{ extensions: { code: 'NOT_FOUND', field: 'id' } }]);
});
