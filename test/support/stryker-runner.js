// A test runner for Stryker that loads the specs once, and then switches mutants in memory. Jest loads every module
// anew for each spec file and each mutant, which takes far longer than the tests do. The specs of pure rules need
// only `describe`, `it` and `expect`, and share no state, so nothing else of Jest is missed.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { performance } from 'node:perf_hooks';
import { transformSync } from '@swc/core';
import { expect } from 'expect';
import { bind } from 'jest-each';
import jestConfig from '../../jest.config.js';

/** How Stryker's instrumented code learns which mutant is active, and says which it has met. */
const stryker = (globalThis.__stryker__ ??= {});

function compile(module, file) {
  const [, options] = jestConfig.transform['\\.ts$'];
  const { code } = transformSync(readFileSync(file, 'utf8'), options);
  module._compile(code.replaceAll(/(require\("\.[^"]*)\.js"/g, '$1.ts"'), file);
}

function loadTests(folder) {
  const tests = [];
  const titles = [];
  const it = (title, body) => tests.push({ id: String(tests.length), name: [...titles, title].join(' '), body });
  const describe = (title, body) => {
    titles.push(title);
    body();
    titles.pop();
  };
  for (const declare of [describe, it]) declare.each = bind(declare, false);
  Object.assign(globalThis, { describe, it, test: it, expect });

  const require = createRequire(import.meta.url);
  require.extensions['.ts'] = compile;
  const specs = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.spec.ts'));
  for (const file of specs.sort()) require(resolve(folder, file));
  return tests;
}

async function run({ id, name, body }) {
  const start = performance.now();
  const result = (fields) => ({ id, name, timeSpentMs: performance.now() - start, ...fields });
  stryker.currentTestId = id;
  try {
    await body();
    return result({ status: 0 });
  } catch (error) {
    return result({ status: 1, failureMessage: String(error) });
  }
}

function createRunner({ specsIn }) {
  const tests = loadTests(specsIn);
  return {
    capabilities: () => ({ reloadEnvironment: false }),
    async dryRun() {
      const results = [];
      for (const test of tests) results.push(await run(test));
      return { status: 'complete', tests: results, mutantCoverage: stryker.mutantCoverage };
    },
    async mutantRun({ activeMutant, testFilter, hitLimit }) {
      Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
      const covering = testFilter?.map((id) => tests[id]) ?? tests;
      for (const [index, test] of covering.entries()) {
        const { failureMessage } = await run(test);
        if (stryker.hitCount > hitLimit) return { status: 'timeout', reason: 'The mutant loops for ever.' };
        if (failureMessage) return { status: 'killed', killedBy: [test.id], failureMessage, nrOfTests: index + 1 };
      }
      return { status: 'survived', nrOfTests: covering.length };
    },
  };
}

createRunner.inject = ['options'];

export const strykerValidationSchema = { properties: { specsIn: { type: 'string' } } };
export const strykerPlugins = [{ kind: 'TestRunner', name: 'in-memory', factory: createRunner }];
