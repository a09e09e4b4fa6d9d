import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isEnumType, isInterfaceType, isLeafType, isRequiredArgument } from 'graphql';
import { openApiDocument } from '../../src/api/rest/openapi.js';
import { FEED_EXTRAS } from '../../src/campaigns/feeds/feed-item.js';
import { api } from '../support/api.js';
import { openSse } from '../support/feeds.js';
import { stoppedClock } from '../support/in-process.js';
import { useService } from '../support/service.js';
import { secretGames } from './secret-games.js';

/*
 * The requests come from the two schemas, so a route or a field that is added later is asked too. One with a required
 * parameter that `valuesFor` knows nothing of fails the test, until it is given values.
 */

const service = useService({
  now: stoppedClock().now,
  limits: { graphqlCost: 1e12, graphqlDepth: 100, searchedEntries: 20, searchedBytes: 10_000 },
});
const openApi = openApiDocument(api);
const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));

async function playOut(game, twin) {
  const gm = await service.newCampaign({ ruleset: game.ruleset });
  const [player, other] = [await gm.join('PLAYER'), await gm.join('PLAYER')];
  const secret = (...values) => values[twin];
  await gm.send('PATCH', `/members/${other.member}`, { externalId: secret('chat:1', 'chat:2') }).expect(200);
  await other.post(`/members/${other.member}/tokens`, {
    label: secret('Phone', 'Link'),
    readOnly: secret(false, true),
  });
  await game.play({ gm, player, other, secret });
  return { gm, player, 'GM who asks for the public view': gm.with({ 'Annals-View': 'public' }) };
}

/** Each way to fill in the required parameters, and then each value of each optional one, beside a few of those ways. */
function combinations(parameters, valuesFor) {
  const required = parameters
    .filter((parameter) => parameter.required)
    .reduce(
      (ways, parameter) => {
        // Where `after` is required it is a revision, and elsewhere a cursor.
        const values = parameter.name === 'after' ? [0] : (parameter.values ?? valuesFor[parameter.name]);
        if (!values) throw new Error(`The secrets test has no values for the parameter "${parameter.name}".`);
        return ways.flatMap((way) => values.map((value) => ({ ...way, [parameter.name]: value })));
      },
      [{}],
    );
  const optional = parameters
    .filter((parameter) => !parameter.required)
    .flatMap(({ name, values = valuesFor[name] ?? [] }) =>
      values.map((value, index) => ({ ...required[index % Math.min(required.length, 3)], [name]: value })),
    );
  return [...required, ...optional];
}

function restRequests(valuesFor) {
  const prefix = '/v1/campaigns/{campaign}';
  const enumOf = ({ $ref, items, ...inline }) =>
    items ? enumOf(items) : ($ref ? openApi.components.schemas[$ref.split('/').at(-1)] : inline).enum;
  const routes = Object.entries(openApi.paths).filter(
    ([path, { get }]) => get && path.startsWith(prefix) && get.operationId !== 'feed',
  );
  return routes.flatMap(([path, { get }]) => {
    const parameters = get.parameters
      .filter(({ name, in: place }) => name && place !== 'header')
      .map((it) => ({ ...it, values: enumOf(it.schema) }));
    return combinations(parameters, valuesFor).map((given) => {
      const query = new URLSearchParams(Object.entries(given).filter(([name]) => !path.includes(`{${name}}`)));
      return `${path.slice(prefix.length).replaceAll(/\{(\w+)\}/g, (_, name) => given[name])}?${query}`;
    });
  });
}

/** Every field of a type, and of the types that it leads to, so many levels down. */
function everyField(type, depth, prefix = '') {
  if (isInterfaceType(type))
    return schema
      .getPossibleTypes(type)
      .map((member) => `... on ${member} { ${everyField(member, depth, member.name)} }`)
      .join(' ');
  const selections = Object.values(type.getFields()).flatMap(({ name, type: fieldType }) => {
    const named = getNamedType(fieldType);
    if (isLeafType(named)) return `${prefix}${name}: ${name}`;
    return depth > 0 && name !== 'edges' ? `${prefix}${name}: ${name} { ${everyField(named, depth - 1)} }` : [];
  });
  return ['__typename', ...selections].join(' ');
}

function graphqlRequests(valuesFor) {
  return Object.values(schema.getType('Campaign').getFields()).flatMap(({ name, args, type }) => {
    const required = args.filter(isRequiredArgument).map((arg) => {
      const named = getNamedType(arg.type);
      return {
        name: arg.name,
        required: true,
        values: isEnumType(named) ? named.getValues().map((value) => value.name) : undefined,
      };
    });
    const variables = args
      .filter(isRequiredArgument)
      .map((arg) => [`$${arg.name}: ${arg.type}`, `${arg.name}: $${arg.name}`]);
    const [declared, passed] = [0, 1].map((part) =>
      variables.length > 0 ? `(${variables.map((pair) => pair[part]).join(', ')})` : '',
    );
    const selection = isLeafType(getNamedType(type)) ? '' : `{ ${everyField(getNamedType(type), 2)} }`;
    return combinations(required, valuesFor).map((given) => [
      `query ${declared} { campaign { ${name}${passed} ${selection} } }`,
      given,
    ]);
  });
}

/** Everything that a client can get out of its campaign, by request. */
async function allThatIsSeen(client, game, isGm) {
  const revision = await client.revision();
  const revisions = Array.from({ length: revision }, (_, index) => index + 1);
  const entries = revisions.map((number) => `e${number}`);
  const valuesFor = {
    id: [
      ...game.ids,
      'm2',
      'm3',
      ...entries.filter((_, index) => index % 3 === 0),
      ...revisions.slice(-6).map((number) => `r${number}`),
    ],
    character: game.ids,
    characters: game.ids,
    opponent: game.ids,
    fight: ['f'],
    owner: ['m1', 'm3'],
    externalId: ['chat:1'],
    entry: entries,
    at: entries.filter((_, index) => index % 6 === 0),
    revision: revisions.filter((number) => number % 6 === 0),
    scene: entries,
    from: entries.slice(6, 10),
    search: ['lurker', 'skulker', 'spy', 'caught', 'butler', 'wall', 'disarming', 'always', 'mine'],
    author: ['m1', 'm2', 'm3'],
    eventTypes: api.games.all.find(({ id }) => id === game.ruleset).events.kinds.map(({ type }) => type),
    number: game.numbers ?? ['hp', 'guard', 'temporarySanity'],
  };
  const seen = new Map();
  const note = (request, status, text) => seen.set(request, `${status} ${text.replaceAll(client.id, 'CAMPAIGN')}`);

  for (const path of restRequests(valuesFor)) {
    const { status, text, body } = await client.send('GET', path).buffer();
    note(path, status, text ?? body.toString());
  }
  for (const [query, variables] of graphqlRequests(valuesFor)) {
    const answer = await client.graphql(query, variables);
    expect(answer).toHaveProperty('data');
    note(`${query.slice(0, 80)} ${JSON.stringify(variables)}`, 200, JSON.stringify(answer));
  }
  for (const [command, input] of [...game.ids, ...entries.slice(4, 20)].flatMap(game.probes)) {
    const { status, text } = await client.send('POST', `/commands/${command}?dryRun=true`, input);
    note(`${isGm ? 'public ' : ''}${command} ${JSON.stringify(input)}`, status, text);
  }

  const { ticket } = await client.post('/feed-tickets');
  const feed = await openSse({ url: client.url, id: client.id }, `?after=0&ticket=${ticket}&include=${FEED_EXTRAS}`);
  for (let item; item?.data.revision !== revision;)
    note(`feed ${(item = await feed.next()).id}`, 200, JSON.stringify(item));
  feed.close();
  return seen;
}

const differences = (a, b) =>
  [...new Set([...a.keys(), ...b.keys()])].filter((request) => a.get(request) !== b.get(request));

describe.each(secretGames)('two $ruleset campaigns that differ only in unused secrets', (game) => {
  let twins;
  beforeAll(async () => {
    twins = [await playOut(game, 0), await playOut(game, 1)];
  });

  test.each(['player', 'GM who asks for the public view'])(
    'look the same to a %s, on every route and field',
    async (viewer) => {
      const isGm = viewer !== 'player';
      const [first, second] = [
        await allThatIsSeen(twins[0][viewer], game, isGm),
        await allThatIsSeen(twins[1][viewer], game, isGm),
      ];
      expect([...first.values()].filter((answer) => answer.startsWith('200')).length).toBeGreaterThan(100);
      // A GM's command that is accepted uses the secret that it rests on, and that can't be hidden.
      const isUse = (request) =>
        request.startsWith('public ') && [first, second].some((seen) => seen.get(request).startsWith('200'));
      for (const request of differences(first, second).filter((request) => !isUse(request)))
        expect([request, first.get(request)]).toEqual([request, second.get(request)]);
    },
    240_000,
  );

  test('look different to a GM', async () => {
    for (const path of ['/characters', '/timeline'])
      expect(await twins[0].gm.all(path)).not.toEqual(await twins[1].gm.all(path));
  });
});
