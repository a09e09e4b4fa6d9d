import { execFile } from 'node:child_process';
import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { scratchFolder } from '../support/process.js';
import { useService } from '../support/service.js';

const service = useService();
const folder = scratchFolder();

const node = (...args) =>
  new Promise((done) => execFile(process.execPath, args, (error, out, err) => done([error?.code ?? 0, out + err])));

test('a typed client that is generated from each schema compiles, and creates a character', async () => {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: ['node'], skipLibCheck: true };
  cpSync('test/contract/clients', folder, { recursive: true });
  symlinkSync(resolve('node_modules'), `${folder}/node_modules`);
  writeFileSync(`${folder}/package.json`, JSON.stringify({ type: 'module' }));
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }));

  expect(await node(`${folder}/generate.js`, folder)).toEqual([0, '']);
  expect(await node('node_modules/typescript/bin/tsc', '--project', folder)).toEqual([0, '']);
  expect(await node(`${folder}/rest.js`, service.url)).toEqual([0, 'Ann\n']);
  expect(await node(`${folder}/graphql.js`, service.url)).toEqual([0, 'Ann\n']);
}, 240_000);
