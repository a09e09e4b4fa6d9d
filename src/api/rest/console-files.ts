import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

/** The same folder whether this runs from `src` or from `dist`. */
const FOLDER = new URL('../../../dist/console/', import.meta.url);

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export interface ConsoleFile {
  readonly type: string;
  readonly plain: Buffer;
  readonly gzipped: Buffer;
}

async function load(path: string): Promise<[string, ConsoleFile]> {
  const plain = await readFile(new URL(path, FOLDER));
  const type = TYPES[extname(path)] ?? 'application/octet-stream';
  return [path, { type, plain, gzipped: await promisify(gzip)(plain) }];
}

/** The few files of the built console, by path. A request is looked up here, and never reaches the disk. */
export async function loadConsoleFiles(): Promise<ReadonlyMap<string, ConsoleFile>> {
  const assets = await readdir(new URL('assets', FOLDER));
  return new Map(await Promise.all(['index.html', ...assets.map((name) => `assets/${name}`)].map(load)));
}
