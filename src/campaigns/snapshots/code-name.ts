import { createHash, type Hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { hash as hashOfKey } from 'immutable';
import { z } from 'zod';
import { callStackOf, isShipped } from '../../engine/define/provenance.js';
import type { Game } from '../../engine/game.js';

const OWN_CODE = fileURLToPath(new URL('../..', import.meta.url));
const OWN_PACKAGE = dirname(OWN_CODE);
const FOLDING = ['engine', 'games', 'campaigns'];
const LIBRARIES = ['immutable', 'zod', 'fast-equals'];

const CODE = /\.([cm]?[jt]sx?|json|wasm|node|ya?ml)$/;
const MOST_FILES = 10_000;
const MOST_BYTES = 128 * 1024 * 1024;

const Names = z.record(z.string(), z.unknown()).default({});
const Manifest = z.object({
  dependencies: Names,
  peerDependencies: Names,
  optionalDependencies: Names,
  devDependencies: Names,
});

/** The folder of a package, as Node would find it from another. */
function dependencyOf(folder: string, name: string): string | undefined {
  const found = createRequire(join(folder, 'package.json'))
    .resolve.paths(name)
    ?.find((modules) => existsSync(join(modules, name, 'package.json')));
  return found && realpathSync(join(found, name));
}

function packageAround(file: string): string {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder))
    if (existsSync(join(folder, 'package.json'))) return realpathSync(folder);
  throw new Error(`there is no package.json above ${file}`);
}

/** A hash of code as it is on disk. It holds no absolute path, so it is the same wherever the code is installed. */
class CodeHash {
  private readonly hash: Hash = createHash('sha256');
  private readonly packages = new Set<string>();
  private files = 0;
  private bytes = 0;

  add(...parts: readonly (string | Buffer)[]): this {
    for (const part of parts) this.hash.update(`${part.length} `).update(part);
    return this;
  }

  addFolder(folder: string, within = ''): void {
    for (const name of readdirSync(folder).sort()) {
      if (name.startsWith('.') || name === 'node_modules' || name.endsWith('.d.ts')) continue;
      const path = join(folder, name);
      const found = statSync(path, { throwIfNoEntry: false });
      const isCode = found?.isFile() === true && CODE.test(name);
      if (++this.files > MOST_FILES || (isCode && (this.bytes += found.size) > MOST_BYTES))
        throw new Error('its package is too large to look through');
      if (found?.isDirectory()) this.addFolder(path, `${within}${name}/`);
      else if (isCode) this.add(within + name, readFileSync(path));
    }
  }

  /** A dependency that a package manager installed goes by its manifest, and one that is linked by its files. */
  addPackage(folder: string, isInstalled = false): void {
    if (this.packages.has(folder)) return;
    this.packages.add(folder);
    const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
    if (isInstalled) this.add(manifest);
    else this.addFolder(folder);
    const { devDependencies, ...needed } = Manifest.parse(JSON.parse(manifest));
    for (const name of [...Object.values(needed), isInstalled ? {} : devDependencies].flatMap(Object.keys)) {
      const found = dependencyOf(folder, name);
      if (found && found !== OWN_PACKAGE) this.addPackage(found, found.split(sep).includes('node_modules'));
    }
  }

  finish(): string {
    return this.hash.digest('hex');
  }
}

let ownName: string | undefined;

function nameOwnCode(): string {
  // A trie is stored by its keys' hashes, which must be the same in the process that reads it.
  const hash = new CodeHash().add(process.versions.v8, String(hashOfKey('annals')));
  for (const folder of FOLDING) hash.addFolder(join(OWN_CODE, folder));
  for (const name of LIBRARIES) hash.add(readFileSync(join(dependencyOf(OWN_PACKAGE, name) ?? name, 'package.json')));
  return hash.finish();
}

/** The files outside Annals that had a hand in defining a game. */
function filesBehind(game: Game): string[] {
  const frames = (callStackOf(game) ?? '').matchAll(/(?:\(|at (?:async )?)((?:file:|\/|[A-Za-z]:\\).*?):\d+:\d+\)?$/gm);
  const files = [...frames].map(([, file = '']) => (file.startsWith('file:') ? fileURLToPath(file) : file));
  const outside = files.filter((file) => !file.startsWith(OWN_CODE));
  if (outside.length === 0) throw new Error('it is not the very value that defineGame gave in some file');
  return outside;
}

/**
 * Names all the code that folds a game's campaigns, or throws the reason why it can't. Call it as the process starts,
 * while the files are still those that were loaded.
 */
export function nameCodeOf(game: Game): string {
  const everything = { depth: null, maxArrayLength: null, maxStringLength: null };
  const hash = new CodeHash().add((ownName ??= nameOwnCode()), game.id, String(game.version));
  if (isShipped(game)) return hash.finish();
  for (const file of filesBehind(game)) hash.addPackage(packageAround(file));
  return hash.add(inspect(game.initialState, everything)).finish();
}
