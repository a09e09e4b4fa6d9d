// Jest loads every module anew for each spec file, which for Nest and the games takes longer than most tests do.
// Here Node loads them, once for each worker. Only the specs and their helpers in test/ are fresh for each file.
import { existsSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname, join, resolve, sep } from 'node:path';
import JestRuntime from 'jest-runtime';

const require = createRequire(import.meta.url);
const sourceMaps = new Map();

/** TypeScript names `a.ts` as `./a.js`. */
function sourceOf(name, importer) {
  const source = resolve(dirname(importer), name).replace(/\.js$/, '.ts');
  return name.startsWith('.') && existsSync(source) ? source : name;
}

/** So that `jest.spyOn(module, 'name')` can replace an export. */
const withReplaceableExports = (code) => code.replaceAll(/enumerable: true,(?=\s+get:)/g, '$& configurable: true,');

function refuseToMock() {
  throw new Error("Spec files share their modules, so use jest.spyOn(module, 'name') instead of jest.mock.");
}

export default class Runtime extends JestRuntime {
  constructor(config, environment, resolver, transformer, ...rest) {
    super(config, environment, resolver, transformer, ...rest);
    const helpers = join(config.rootDir, 'test', sep);
    for (const file of sourceMaps.keys()) {
      if (file.startsWith(helpers) || file.endsWith('.spec.ts')) delete require.cache[file];
    }
    require.extensions['.ts'] = (module, file) => {
      const { code, sourceMapPath } = transformer.transform(file, { instrument: false });
      sourceMaps.set(file, sourceMapPath);
      module.require = (name) => Module.prototype.require.call(module, sourceOf(name, file));
      module._compile(withReplaceableExports(code), file);
    };
  }

  /** This is jest-circus, which holds the tests of one file. */
  requireInternalModule(file) {
    delete require.cache[file];
    return require(file);
  }

  requireModule(file) {
    const { jest } = this.requireModuleOrMock(file, '@jest/globals');
    globalThis.jest = { ...jest, mock: refuseToMock, doMock: refuseToMock };
    return require(file);
  }

  getSourceMaps() {
    return sourceMaps;
  }
}
