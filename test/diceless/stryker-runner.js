// A test runner for Stryker that loads the specs once, and then switches mutants in memory. Jest loads every module
// anew for each spec file and each mutant, which takes far longer than the tests do. The specs of pure rules need
// only `describe`, `it` and `expect`, are synchronous, and share no state, so nothing else of Jest is missed.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { performance } from 'node:perf_hooks';
import { transformSync } from '@swc/core';
import { expect } from 'expect';
import { bind } from 'jest-each';

const SPECS = 'src/games/diceless';

/** How Stryker's instrumented code learns which mutant is active, and says which it has met. */
const stryker = (globalThis.__stryker__ ??= {});

function compile(module, file) {
  const jsc = { parser: { syntax: 'typescript' }, target: 'es2022' };
  const { code } = transformSync(readFileSync(file, 'utf8'), { jsc, module: { type: 'commonjs' } });
  module._compile(code.replaceAll(/(require\("\.[^"]*)\.js"/g, '$1.ts"'), file);
}

function loadTests() {
  const tests = [];
  const titles = [];
  const it = (title, body) => tests.push({ id: String(tests.length), name: [...titles, title].join(' '), body });
  const describe = (title, body) => {
    titles.push(title);
    body();
    titles.pop();
  };
  for (const declare of [describe, it]) declare.each = bind(declare, false);
  Object.assign(globalThis, { describe, it, expect });

  const require = createRequire(import.meta.url);
  require.extensions['.ts'] = compile;
  const specs = readdirSync(SPECS, { recursive: true }).filter((file) => file.endsWith('.spec.ts'));
  for (const file of specs.sort()) require(resolve(SPECS, file));
  return tests;
}

function run({ id, name, body }) {
  const start = performance.now();
  const result = (fields) => ({ id, name, timeSpentMs: performance.now() - start, ...fields });
  stryker.currentTestId = id;
  try {
    body();
    return result({ status: 0 });
  } catch (error) {
    return result({ status: 1, failureMessage: String(error) });
  }
}

function createRunner() {
  const tests = loadTests();
  return {
    capabilities: () => ({ reloadEnvironment: false }),
    dryRun: async () => ({ status: 'complete', tests: tests.map(run), mutantCoverage: stryker.mutantCoverage }),
    async mutantRun({ activeMutant, testFilter, hitLimit }) {
      Object.assign(stryker, { activeMutant: activeMutant.id, hitCount: 0, hitLimit });
      const covering = testFilter?.map((id) => tests[id]) ?? tests;
      for (const [index, test] of covering.entries()) {
        const { failureMessage } = run(test);
        if (stryker.hitCount > hitLimit) return { status: 'timeout', reason: 'The mutant loops for ever.' };
        if (failureMessage) return { status: 'killed', killedBy: [test.id], failureMessage, nrOfTests: index + 1 };
      }
      return { status: 'survived', nrOfTests: covering.length };
    },
  };
}

export const strykerPlugins = [{ kind: 'TestRunner', name: 'in-memory', factory: createRunner }];
