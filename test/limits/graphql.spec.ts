import { buildSchema, getIntrospectionQuery, getNamedType, isAbstractType, isLeafType } from 'graphql';
import { readFileSync } from 'node:fs';
import { Client, sheet } from '../support/client.js';
import { subscribe } from '../support/feeds.js';
import { useService } from '../support/service.js';

const service = useService();
let gm: Client;

const times = (count, text) => Array.from({ length: count }, (_, index) => text(index)).join(' ');

beforeAll(async () => {
  gm = await service.newCampaign();
  await gm.do('createGoons', { count: 100, sheet: { ...sheet('goon', { maxHp: 1 }), id: undefined } });
  const ids = (await gm.all('/characters')).map(({ id }) => id);
  await gm.fight(ids.slice(0, 20), ids.slice(20, 40));
  await gm.retcon(
    Array(100).fill({ insert: { command: { adjudicate: { reason: 'r', character: ids[0], guard: 1 } } } }),
  );
});

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));

/** Every field of a type, with only the id of whatever it refers to. */
function everything(type) {
  if (isAbstractType(type))
    return schema
      .getPossibleTypes(type)
      .map((one) => `... on ${one} { ${fieldsOf(one, `${one}_`)} }`)
      .join(' ');
  return fieldsOf(type, '');
}
function fieldsOf(type, prefix) {
  const selection = ({ name, type: wrapped }) => {
    const named = getNamedType(wrapped);
    // The types of an interface use one name for fields of different types, which GraphQL lets nobody ask for together.
    const field = prefix ? `${prefix}${name}: ${name}` : name;
    if (isLeafType(named)) return field;
    return `${field} { __typename ${['Character', 'Entry', 'Fight'].includes(named.name) ? 'id' : everything(named)} }`;
  };
  return Object.values(type.getFields()).map(selection).join(' ');
}

const overHttp = (query, variables) => gm.graphql(query, variables);
const overSocket = (query) => {
  const socket = subscribe(gm, query);
  return socket
    .next()
    .catch((errors) => ({ errors }))
    .finally(socket.close);
};

describe.each([
  ['HTTP', overHttp],
  ['a WebSocket', overSocket],
])('over %s', (_, ask) => {
  const limitOf = async (query) => {
    const { data, errors } = await ask(query);
    if (!errors) return undefined;
    expect([data ?? null, errors.length]).toEqual([null, 1]);
    return errors[0].extensions.limit ?? errors[0].message;
  };
  const nested = (depth) => `{ __type(name: "Int") { ${'ofType { '.repeat(depth - 2)} name ${'}'.repeat(depth)}`;
  const pages = (count, size = 'first: 100') =>
    `{ campaign { ${times(count, (n) => `a${n}: members(${size}) { nodes { id } }`)} } }`;

  test.each([
    ['the standard introspection', getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true })],
    [
      '100 entries with all of every event',
      `{ campaign { timeline(first: 100) { nodes { id text events { ${everything(schema.getType('Event'))} } } } } }`,
    ],
    [
      '100 characters with all their fields',
      `{ campaign { characters(first: 100) { nodes { ${everything(schema.getType('Character'))} } } } }`,
    ],
    ['15 levels', nested(15)],
    ['173 full pages, which cost 19,896', pages(173)],
    ['1000 pages of one', pages(1000, 'last: 1')],
  ])('%s may be asked for', async (_, query) => expect(await limitOf(query)).toBeUndefined());

  test.each([
    ['16 levels', nested(16)],
    [
      '16 levels through fragments',
      `{ __type(name: "Int") { ...F0 } } ${times(14, (n) => `fragment F${n} on __Type { ofType { ...F${n + 1} } }`)} fragment F14 on __Type { name }`,
    ],
    ['a fragment within itself', '{ __type(name: "Int") { ...F } } fragment F on __Type { ofType { ...F } }'],
    ['30,000 levels', nested(30_000)],
  ])('%s is too deep', async (_, query) => expect(await limitOf(query)).toBe('graphqlDepth'));

  test.each([
    ['174 full pages, which cost 20,011', pages(174)],
    ['pages with no size', pages(174, 'revision: 1')],
    ["pages sized by a variable's default", `query ($n: Int = 100) ${pages(174, 'last: $n')}`],
    [
      'aliases of a plain field in a page',
      `{ campaign { timeline { nodes { ${times(200, (n) => `a${n}: text`)} } } } }`,
    ],
    ['aliases in a fragment', `{ campaign { ...F } } fragment F on Campaign { ${times(10, (n) => `a${n}: export`)} }`],
    ['aliases of the schema', `{ ${times(10, (n) => `a${n}: __schema { types { name } }`)} }`],
    ['200 mutations', `mutation { ${times(200, (n) => `a${n}: undo { revision }`)} }`],
    ['30,000 aliases', `{ ${times(30_000, (n) => `a${n}: campaign { id }`)} }`],
    ['one field 5,000 times', `{ campaign { ${times(5000, () => 'id')} } }`],
    [
      'fragments that fan out',
      `{ __type(name: "Int") { ...F0 } } ${times(12, (n) => `fragment F${n} on __Type { ${times(9, (a) => `a${a}: ofType { ...F${n + 1} }`)} }`)} fragment F12 on __Type { name }`,
    ],
    [
      'lists that turn out long',
      `{ campaign { fight(id: "f") { ${'fighters { character { ... on DicelessCharacter { fight { '.repeat(4)} id ${'}'.repeat(19)}`,
    ],
  ])('%s costs too much', async (_, query) => expect(await limitOf(query)).toBe('graphqlCost'));

  test("a malformed query gets GraphQL's own error", async () => {
    expect(await limitOf('{ campaign {')).toBe('Syntax Error: Expected Name, found <EOF>.');
    expect(await limitOf('{ ...F } fragment F on Query { ...F }')).toBe('Cannot spread fragment "F" within itself.');
    expect(await limitOf('{ ...constructor }')).toBe('Unknown fragment "constructor".');
  });
});

test('variables are counted, in a POST and in a GET', async () => {
  const query = `query ($n: Int = 1) { campaign { ${times(174, (n) => `a${n}: members(first: $n) { nodes { id } }`)} } }`;
  const get = async (variables) =>
    (
      await gm
        .request('GET', '/graphql')
        .set('Apollo-Require-Preflight', '1')
        .query({ query, variables: JSON.stringify(variables) })
    ).body;
  for (const ask of [get, (variables) => overHttp(query, variables)]) {
    expect((await ask({ n: 99 })).errors).toBeUndefined();
    expect((await ask({ n: 100 })).errors[0].message).toBe(
      'The query may cost 20,011 nodes. Ask for smaller pages, or fewer. The limit is 20,000 nodes as the cost of a GraphQL query (graphqlCost).',
    );
  }
});
