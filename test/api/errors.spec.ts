import { sheet } from '../support/client.js';
import { startService, useService } from '../support/service.js';

const service = useService();
const CREATE = '/commands/createDicelessCharacter';

test('a refusal over REST is a problem with a code, a rule and a sentence', async () => {
  const gm = await service.newCampaign();
  await gm.duel();
  expect(await gm.refused('POST', '/commands/declare', { character: 'bob', action: 'PASS' })).toEqual({
    type: 'urn:annals:error:AGAINST_THE_RULES',
    title: 'Against the rules',
    status: 422,
    code: 'AGAINST_THE_RULES',
    rule: 'fight.order',
    detail: 'Ann declares first.',
  });
});

test.each([
  [{ name: undefined }, 'name', 'name is required.'],
  [{ name: '  ' }, 'name', 'name must not be blank.'],
  [{ name: 7 }, 'name', 'name must be a string.'],
  [{ name: 4711 }, 'name', 'name must be a string.'],
  [{ name: 'a\0b' }, 'name', 'name has NUL or ill-formed Unicode in it.'],
  [{ notes: '\ud800' }, 'notes', 'notes has NUL or ill-formed Unicode in it.'],
  [{ id: 'Ann' }, 'id', 'id must match /^[a-z0-9-]{1,40}$/ regular expression.'],
  [{ maxHp: 1.5 }, 'maxHp', 'maxHp must be an integer number.'],
  [{ maxHp: '3' }, 'maxHp', 'maxHp must be an integer number.'],
  [{ combatRating: 4 }, 'combatRating', 'combatRating must not be greater than 3.'],
  [{ dex: [12] }, 'attributes.dex', 'attributes.dex must be a single value.'],
  [{ dex: true }, 'attributes.dex', 'attributes.dex must be an integer number.'],
  [{ weapon: [] }, 'weapon', 'weapon must be an object.'],
  [
    { weapon: { sharp: true } },
    'weapon.sharp',
    'weapon.sharp is not a known field. The fields are: twoHanded, ranged, blunt.',
  ],
  [{ combatSkills: 'RAGE' }, 'combatSkills', 'combatSkills must be a list.'],
  [{ waypoints: [null] }, 'waypoints.0', 'waypoints.0 must be a single value.'],
  [{ kind: 'pc' }, 'kind', 'kind must be one of the following values: PC, NPC.'],
])('the malformed sheet %j is refused, naming the field', async (change, field, detail) => {
  const gm = await service.newCampaign();
  expect(await gm.refused('POST', CREATE, sheet('ann', change))).toMatchObject({
    status: 400,
    code: 'INVALID_INPUT',
    field,
    detail,
  });
});

test.each([
  ['{"name": ', 'application/json', /^The body is not JSON/],
  ['[]', 'application/json', /^The body must be a JSON object/],
  ['null', 'application/json', /^The body must be a JSON object/],
  ['{"__proto__": {"days": 1}}', 'application/json', /^__proto__ is not a known field/],
  ['{"days": 1e999}', 'application/json', /^days is too large/],
  ['days=1', 'application/x-www-form-urlencoded', /^Send the body as JSON/],
])('the body %s as %s is refused', async (body, type, detail) => {
  const gm = (await service.newCampaign()).with({ 'Content-Type': type });
  expect(await gm.refused('POST', '/commands/advanceTime', body)).toMatchObject({
    status: 400,
    detail: expect.stringMatching(detail),
  });
});

test.each([
  ['GET', '/timeline?first=101', 400],
  ['GET', '/timeline?frist=10', 400],
  ['GET', '/timeline?after=nonsense', 400],
  ['GET', '/timeline?first=1&last=1', 400],
  ['GET', '/members?revision=1', 400],
  ['GET', '/audit?at=e2', 400],
  ['GET', '/audit?since=20300101', 400],
  ['GET', '/audit?since=2030-01-01T19:00', 400],
  ['GET', '/export?revision=1', 400],
  ['GET', '/characters/%E0%A4%A', 400],
  ['GET', '/characters/__proto__', 404],
  ['POST', '/commands/advanceTime?dryRun=yes', 400],
  ['POST', '/commands/constructor', 404],
])('%s %s is a %i problem', async (method, path, status) => {
  expect((await (await service.newCampaign()).refused(method, path)).status).toBe(status);
});

test('a token is asked for before the input is looked at', async () => {
  const { id } = await service.newCampaign();
  const { status, headers } = await service.http.post(`/v1/campaigns/${id}${CREATE}`).send({ nonsense: true });
  expect([status, headers['www-authenticate']]).toEqual([401, 'Bearer realm="annals"']);
});

test('a spell has a power or is a speciality, and a rest has hours or is overnight', async () => {
  const gm = await service.newCampaign();
  const cast = (spell) =>
    gm.refused('POST', '/commands/castSpell', { character: 'ann', spell: { name: 'ILLUSION', ...spell } });
  expect([(await cast({})).field, (await cast({ power: 1, special: true })).field]).toEqual([
    'spell.power',
    'spell.power',
  ]);
  expect((await gm.refused('POST', '/commands/rest', { characters: ['ann'], hours: 8, overnight: true })).status).toBe(
    400,
  );
});

describe('in GraphQL', () => {
  const REST =
    'mutation ($hours: Float, $key: String) { rest(input: {characters: ["ann"], hours: $hours}, idempotencyKey: $key) { revision userErrors { code field rule } } }';

  test('what a user can mend is among the userErrors', async () => {
    const gm = await service.newCampaign();
    await gm.duel();
    const errorsOf = async (hours) => (await gm.query(REST, { hours })).rest;
    expect(await errorsOf(-1)).toEqual({
      revision: null,
      userErrors: [{ code: 'INVALID_INPUT', field: 'hours', rule: null }],
    });
    expect(await errorsOf(1)).toEqual({
      revision: null,
      userErrors: [{ code: 'AGAINST_THE_RULES', field: null, rule: 'clock.rest' }],
    });
  });

  test('a userError has the same details as the problem in REST', async () => {
    const gm = await service.newCampaign();
    const [made] = await gm.duel();
    const input = { reason: 'A correction', edits: [{ strike: { entry: made.id } }] };
    const { retcon, importCampaign } = await gm.query(
      `mutation ($input: RetconInput!) {
        retcon(input: $input) { userErrors { conflicts { kind entry } } }
        importCampaign(input: {export: "\\n{}"}) { userErrors { line } } }`,
      { input },
    );
    expect([retcon.userErrors, importCampaign.userErrors]).toEqual([
      [{ conflicts: (await gm.refused('POST', '/retcons', input)).conflicts }],
      [{ line: 2 }],
    ]);
  });

  test('the rest are errors with a code, and a refused field leaves the others standing', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await gm.add('ann');
    const codesOf = ({ errors }) => errors.map(({ extensions }) => extensions.code);
    expect(codesOf(await player.graphql(REST, { hours: 1 }))).toEqual(['FORBIDDEN']);
    expect(codesOf((await service.http.post('/graphql').send({ query: '{ campaign { id } }' })).body)).toEqual([
      'UNAUTHENTICATED',
    ]);
    expect(codesOf(await gm.graphql('{ nonsense }'))).toEqual(['GRAPHQL_VALIDATION_FAILED']);
    expect(codesOf(await gm.graphql(REST, { hours: 'long' }))).toEqual(['BAD_USER_INPUT']);
    const partly = await player.graphql('{ campaign { name audit { nodes { kind } } } }');
    expect([partly.data, codesOf(partly)]).toEqual([{ campaign: { name: 'Test', audit: null } }, ['FORBIDDEN']]);
  });

  test('an idempotency key is shared with REST, and scoped to the member', async () => {
    const gm = await service.newCampaign();
    const player = await gm.join('PLAYER');
    await player.add('ann');
    const { revision } = await gm
      .with({ 'Idempotency-Key': 'nap' })
      .post('/commands/rest', { hours: 1, characters: ['ann'] });
    expect((await gm.query(REST, { hours: 1, key: 'nap' })).rest).toEqual({ revision, userErrors: [] });
    expect((await gm.query(REST, { hours: 2, key: 'nap' })).rest.userErrors).toMatchObject([
      { code: 'IDEMPOTENCY_KEY_REUSED' },
    ]);
    expect((await player.query(REST, { hours: 2, key: 'nap' })).rest.revision).toBe(revision + 1);
  });

  test('a reference is followed at the moment of its answer, and each mutation sees the one before', async () => {
    const gm = await service.newCampaign();
    await gm.add('ann');
    const horror =
      'loseSanity(input: {characters: ["ann"], points: 2}) { entry { events { ... on SanityLost { character { ... on DicelessCharacter { temporarySanity } } } } } }';
    const answers = await gm.query(`mutation { first: ${horror} second: ${horror} }`);
    expect(Object.values(answers).map(({ entry }) => entry.events[1].character.temporarySanity)).toEqual([8, 6]);
  });
});

test('a fault of the service is reported, and its details stay out of both APIs', async () => {
  const gm = await service.newCampaign();
  jest.spyOn(service.campaigns.host.log, 'head').mockRejectedValue(new Error('a private detail'));
  const answers = [(await gm.send('GET', '')).body, (await gm.graphql('{ campaign { id } }')).errors[0].extensions];
  jest.restoreAllMocks();
  expect([answers.map(({ code }) => code), JSON.stringify(answers).includes('private')]).toEqual([
    ['INTERNAL', 'INTERNAL'],
    false,
  ]);
  expect(service.faults.splice(0).map(({ message }) => message)).toEqual(['a private detail', 'a private detail']);
});

test('CORS is off unless origins are set', async () => {
  const open = await startService({ corsOrigins: ['https://table.example'] });
  const allowed = async ({ http }, origin) =>
    (await http.options('/graphql').set({ Origin: origin, 'Access-Control-Request-Method': 'POST' })).headers[
      'access-control-allow-origin'
    ];
  expect([
    await allowed(service, 'https://table.example'),
    await allowed(open, 'https://table.example'),
    await allowed(open, 'https://other.example'),
  ]).toEqual([undefined, 'https://table.example', undefined]);
  await open.stop();
});
