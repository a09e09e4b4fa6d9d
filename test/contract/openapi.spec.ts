import { readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020.js';
import { FORM } from '../sheets/zoe.js';
import { amend, Client } from '../support/client.js';
import { openSse } from '../support/feeds.js';
import { call as perform } from '../support/in-process.js';
import { randomGames } from '../support/random-games.js';
import { useService } from '../support/service.js';
import { RandomHistory } from '../timeline/random-history.js';

const service = useService({ adminKey: 'the-admin-key' });

/** The document allows for fields that are added later. Today's answers must have none that it doesn't name. */
const closed = (_key, value) => (value?.type === 'object' ? { ...value, additionalProperties: false } : value);
const { paths, components } = JSON.parse(readFileSync('openapi.json', 'utf8'), closed);

const resolve = (node) =>
  node.$ref
    ? node.$ref
        .split('/')
        .slice(2)
        .reduce((at, key) => at[key], components)
    : node;

const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method,
    path,
    parameters: (operation.parameters ?? []).map(resolve),
  })),
);

test('every route, parameter, response, schema and property has a description', () => {
  const within = (place, entries) => entries.map(([name, part]) => [`${place} ${name}`, part]);
  const parts = [
    ...operations.flatMap((operation) => [
      [operation.operationId, operation],
      ...within(
        operation.operationId,
        operation.parameters.map((parameter) => [parameter.name, parameter]),
      ),
      ...within(
        operation.operationId,
        Object.entries(operation.responses).map(([status, it]) => [status, resolve(it)]),
      ),
    ]),
    ...Object.entries(components.schemas).flatMap(([name, schema]) => [
      [name, schema],
      ...within(name, Object.entries(schema.properties ?? {})),
    ]),
  ];
  expect(parts.length).toBeGreaterThan(1000);
  expect(parts.filter(([, part]) => !part.description).map(([place]) => place)).toEqual([]);
});

const ajv = addFormats(new Ajv({ strict: false, inlineRefs: false, code: { optimize: false } }));
ajv.addSchema({ components }, 'api');

const succeeded = new Set();
const named = (name) => operations.find(({ operationId }) => operationId === name);

function check({ operationId, responses }, status, type, body) {
  const { schema } = resolve(responses[status] ?? responses.default).content[type];
  const validate = schema.$ref ? ajv.getSchema(`api${schema.$ref}`) : ajv.compile(schema);
  const faults = validate(body) ? undefined : { body, errors: validate.errors.slice(-5) };
  expect([operationId, faults]).toEqual([operationId, undefined]);
  if (status < 300) succeeded.add(JSON.stringify(schema));
}

/** Calls an operation, and holds its answer to the document, whether that is a success or a refusal. */
async function call(client, name, given = {}, body = undefined) {
  const operation = named(name);
  const values = { campaign: client.id, ...given };
  const query = Object.entries(given).filter(([key]) => !operation.path.includes(`{${key}}`));
  const path = `${operation.path.replaceAll(/\{(\w+)\}/g, (_, key) => values[key])}?${new URLSearchParams(query)}`;
  const response = await client.request(operation.method, path).buffer().send(body);
  const answer =
    response.type.endsWith('json') && !response.type.endsWith('ndjson') ? response.body : (response.text ?? '');
  check(operation, response.status, response.type, answer);
  return answer;
}

/** Each way to fill in the required parameters of a route, so that one which is added later is asked too. */
function waysToAsk({ parameters }, ids) {
  const valuesOf = ({ name, schema }) => {
    const { enum: options, type, minimum = 1 } = resolve(schema.items ?? schema);
    return options ?? (type === 'string' ? (ids[name] ?? Object.values(ids).flat()) : [Math.max(1, minimum)]);
  };
  return parameters
    .filter(({ required, name }) => required && name !== 'campaign')
    .reduce((ways, it) => ways.flatMap((way) => valuesOf(it).map((value) => ({ ...way, [it.name]: value }))), [{}]);
}

test('real answers have the schemas that the document gives them', async () => {
  const admin = new Client(service.url, { token: 'the-admin-key' });
  const gm = new Client(service.url, await call(admin, 'createDemoCampaign'));
  const { code } = await call(gm, 'createInvite', {}, { uses: 2 });
  const player = new Client(service.url, await call(gm, 'acceptInvite', {}, { code, name: 'Pat' }));
  await call(gm, 'createFeedTicket');
  await call(gm, 'previewInvite', {}, { code });
  await call(gm, 'addToken', { id: player.member }, { label: 'phone' });
  await call(gm, 'tokens', { id: player.member });
  await call(gm, 'parseSheet', {}, { text: FORM });
  await call(gm, 'parseSheet', {}, { text: 'Name: A\nName: B' });

  await call(gm, 'openGameNight', {}, {});
  const [ann] = await gm.duel({ owner: player.member });
  await call(player, 'declare', {}, { character: 'ann', action: 'ATTACK', target: 'bob' });
  await call(player, 'requestUndo', {}, { fight: 'f' });
  for (const name of ['undo', 'redo']) await call(gm, name, {}, {});
  const retcon = await call(gm, 'retcon', {}, { reason: 'A typo', edits: [amend(ann, { maxHp: 4 })] });
  await call(gm, 'rehearsal', {}, { edits: [amend(ann, { maxHp: 5 })] });
  await call(gm, 'declare', {}, { character: 'bob', action: 'ATTACK', target: 'ann' });

  const ids = {
    id: ['ann', 'f', ann.id, retcon.id],
    character: ['ann'],
    characters: ['ann,bob'],
    opponent: ['bob'],
    fight: ['f'],
    number: ['guard'],
  };
  const otherGames = await Promise.all(
    components.schemas.Ruleset.enum.slice(1).map((ruleset) => service.newCampaign({ ruleset })),
  );
  for (const operation of operations.filter(({ method, operationId }) => method === 'get' && operationId !== 'feed'))
    for (const [index, given] of waysToAsk(operation, ids).slice(0, 20).entries())
      for (const viewer of [gm, player, ...(index === 0 ? otherGames : [])])
        await call(viewer, operation.operationId, given);
  await call(gm, 'skillDieOdds', { skill: 2, difficulty: 5 });

  const [feed, head] = [
    await openSse(gm, '?after=0&include=CHANGED_ENTRIES,MEMBERS,GAME_NIGHTS,CAMPAIGN_NAME'),
    await gm.revision(),
  ];
  for (let item; item?.revision !== head;)
    check(named('feed'), 200, 'text/event-stream', (item = (await feed.next()).data));
  feed.close();

  const member = await call(gm, 'addMember', {}, { name: 'Sam', role: 'GM' });
  await call(gm, 'changeMember', { id: member.id }, { name: 'Sal' });
  for (const name of ['rotateToken', 'revokeMember']) await call(gm, name, { id: member.id });
  for (const name of ['closeGameNight', 'rebuildProjections', 'forkCampaign', 'deleteCampaign']) await call(gm, name);

  const successOf = ({ responses }) => Object.values((responses[200] ?? responses[201]).content)[0].schema;
  const unchecked = operations.filter((operation) => !succeeded.has(JSON.stringify(successOf(operation))));
  expect(unchecked.map(({ operationId }) => operationId)).toEqual([]);
}, 180_000);

test.each(randomGames)('so have the entries of random play in $ruleset', async (game) => {
  const history = await RandomHistory.begin(game, 1);
  await history.play(100);
  const { edges, ...page } = await perform(history.campaigns, history.token, 'timeline');
  expect(edges).toHaveLength(100);
  check(named('timeline'), 200, 'application/json', page);
});
