import { buildSchema, DangerousChangeType, findBreakingChanges, findDangerousChanges } from 'graphql';
import { readdirSync, readFileSync } from 'node:fs';
import { openApiBreaks } from './openapi-breaks.js';

const read = (file) => readFileSync(file, 'utf8');

function graphqlBreaks(before, after) {
  const schemas = [buildSchema(before), buildSchema(after)];
  const isNewDefault = ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE;
  return [...findBreakingChanges(...schemas), ...findDangerousChanges(...schemas).filter(isNewDefault)].map(
    ({ description }) => description,
  );
}

const graphql = read('test/baseline/schema.graphql');
const openApi = () => JSON.parse(read('test/baseline/openapi.json'));

/** The first release's stands at the top, and each later one's in a folder of its version. */
const later = readdirSync('test/baseline', { withFileTypes: true }).filter((item) => item.isDirectory());
const baselines = ['test/baseline', ...later.map(({ name }) => `test/baseline/${name}`)];

describe.each(baselines)('a client of %s still works', (folder) => {
  test('with schema.graphql', () => {
    expect(graphqlBreaks(read(`${folder}/schema.graphql`), read('schema.graphql'))).toEqual([]);
  });

  test('with openapi.json', () => {
    expect(openApiBreaks(JSON.parse(read(`${folder}/openapi.json`)), JSON.parse(read('openapi.json')))).toEqual([]);
  });
});

test.each([
  ['hasPreviousPage: Boolean!', 'hasEarlierPage: Boolean!', ['PageInfo.hasPreviousPage was removed.']],
  ['hasNextPage: Boolean!', 'hasNextPage: Boolean', ['PageInfo.hasNextPage changed type from Boolean! to Boolean.']],
  ['input WeaponInput {', '$& sharp: Boolean!', ['A required field sharp on input type WeaponInput was added.']],
  ['YOUNG_ADULT\n', 'YOUTH\n', ['YOUNG_ADULT was removed from enum type Age.']],
  ['= AS_CORRECTED', '= AS_FIRST_PLAYED', [expect.stringMatching(/telling has changed defaultValue/)]],
  ['input WeaponInput {', '$& sharp: Boolean', []],
])('in GraphQL, %j planted as %j breaks %j', (text, planted, expected) => {
  expect(graphql).toContain(text);
  expect(graphqlBreaks(graphql, graphql.replace(text, planted))).toEqual(expected);
});

describe('in OpenAPI', () => {
  const PATH = '/v1/rulesets/{ruleset}/catalogue';
  const TEXT = { type: 'string' };

  function breaksAfter(plant) {
    const planted = openApi();
    plant({ ...planted.components.schemas, paths: planted.paths, get: planted.paths[PATH].get });
    return openApiBreaks(openApi(), planted);
  }

  test.each([
    [`${PATH} is gone`, ({ paths }) => delete paths[PATH]],
    [`GET ${PATH} has another operationId`, ({ get }) => (get.operationId = 'rules')],
    [`GET ${PATH} now requires a token`, ({ get }) => delete get.security],
    [`GET ${PATH} 200 is gone`, ({ get }) => delete get.responses[200]],
    [`GET ${PATH} path ruleset is gone`, ({ get }) => get.parameters.pop()],
    [`GET ${PATH} now requires query q`, ({ get }) => get.parameters.push({ in: 'query', name: 'q', required: true })],
    [
      'POST /v1/sheets/parse body text/plain is gone',
      ({ paths }) => delete paths['/v1/sheets/parse'].post.requestBody.content['text/plain'],
    ],
    ['Rule.ruling is gone', ({ Rule }) => delete Rule.properties.ruling],
    ['FightEnded.winner is gone', ({ FightEnded }) => delete FightEnded.properties.winner],
    ['Rule may now lack id', ({ Rule }) => Rule.required.shift()],
    ['Rule.name may now be null', ({ Rule }) => (Rule.properties.name = { anyOf: [TEXT, { type: 'null' }] })],
    ['Rule.name has another type', ({ Rule }) => (Rule.properties.name = { type: 'integer' })],
    ['Problem.status may now be a fraction', ({ Problem }) => (Problem.properties.status.type = 'number')],
    ['Event has another type', ({ Event }) => Event.oneOf.pop()],
    ['Age has lost the value SENIOR', ({ Age }) => Age.enum.pop()],
    ['WeaponInput now requires blunt', ({ WeaponInput }) => WeaponInput.required.push('blunt')],
    ['WeaponInput.blunt has another default', ({ WeaponInput }) => (WeaponInput.properties.blunt.default = true)],
    ['AttributesInput.str has a lower maximum', ({ AttributesInput }) => (AttributesInput.properties.str.maximum = 9)],
  ])('the check finds that %s', (expected, plant) => {
    expect(breaksAfter(plant)).toEqual([expected]);
  });

  test('what only adds is no break', () => {
    const add = ({ paths, get, Rule, Age, Event, WeaponInput }) => {
      paths['/v1/new'] = { get };
      get.parameters.push({ in: 'query', name: 'q', schema: TEXT });
      Rule.properties.page = WeaponInput.properties.maker = TEXT;
      Rule.required.push('page', 'ruling');
      Age.enum.unshift('INFANT');
      Event.oneOf.unshift({ $ref: '#/components/schemas/Rule' });
    };
    expect(breaksAfter(add)).toEqual([]);
  });
});
