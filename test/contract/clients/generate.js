// Generates the types of a client from each schema into a folder, with the tools that a user would take.
import { codegen } from '@graphql-codegen/core';
import * as documents from '@graphql-codegen/typed-document-node';
import * as types from '@graphql-codegen/typescript';
import * as operations from '@graphql-codegen/typescript-operations';
import { parse } from 'graphql';
import { readFileSync, writeFileSync } from 'node:fs';
import { argv } from 'node:process';
import openapiTypes, { astToString } from 'openapi-typescript';

const read = (file) => readFileSync(file, 'utf8');
const folder = argv[2];

const rest = await openapiTypes(JSON.parse(read('openapi.json')), { defaultNonNullable: false });
writeFileSync(`${folder}/rest-types.ts`, astToString(rest));

const graphql = await codegen({
  filename: 'graphql-types.ts',
  schema: parse(read('schema.graphql')),
  documents: [{ document: parse(read('test/contract/clients/operations.graphql')) }],
  config: { useTypeImports: true },
  plugins: [{ types: {} }, { operations: {} }, { documents: {} }],
  pluginMap: { types, operations, documents },
});
writeFileSync(`${folder}/graphql-types.ts`, graphql);
