import { readFileSync } from 'node:fs';
import { buildSchema, isEnumType, isIntrospectionType, isScalarType, isSpecifiedScalarType } from 'graphql';

import { openApiDocument } from '../../src/api/rest/openapi.js';
import { api } from '../support/api.js';
import { annals } from '../support/process.js';

const read = (file) => readFileSync(file, 'utf8');

describe('the schemas in the repository, which `npm run schema` writes', () => {
  // In a process of its own, since Nest keeps the types of every service that this one has started.
  test('schema.graphql is current', async () => {
    expect(read('schema.graphql')).toBe((await annals(['schema', 'graphql'])).stdout);
  });

  test('openapi.json is current', () => {
    expect(read('openapi.json')).toBe(`${JSON.stringify(openApiDocument(api), null, 2)}\n`);
  });

  test('every GraphQL type, field, argument and enum value has a description', () => {
    const schema = buildSchema(read('schema.graphql'));
    const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
    const types = Object.values(schema.getTypeMap()).filter(
      (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
    );
    const parts = types.flatMap((type) => {
      if (isScalarType(type)) return [[type, type]];
      const fields = isEnumType(type) ? type.getValues() : Object.values(type.getFields());
      return [...(roots.includes(type) ? [] : [type]), ...fields, ...fields.flatMap((field) => field.args ?? [])].map(
        (part) => [type, part],
      );
    });
    expect(parts.length).toBeGreaterThan(1000);
    expect(parts.filter(([, part]) => !part.description).map(([type, part]) => `${type.name}.${part.name}`)).toEqual(
      [],
    );
  });
});
