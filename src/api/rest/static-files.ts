import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { CONSOLE_POLICY, explorerPolicy } from './security-headers.js';

/** The same folder whether this runs from `src` or from `dist`. */
const FOLDER = new URL('../../../dist/console/', import.meta.url);

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export interface StaticFile {
  readonly headers: Readonly<Record<string, string>>;
  readonly plain: Buffer;
  readonly gzipped: Buffer;
}

const FIRST_QUERY = `# Put {"Authorization": "Bearer YOUR_TOKEN"} under Headers, below.
# To get a token, run this first:
#   mutation { createDemoCampaign { token } }
{
  campaign {
    name
    timeline(last: 10) { nodes { id text } }
  }
}
`;

async function fileOf(name: string, plain: Buffer, headers: StaticFile['headers']): Promise<StaticFile> {
  const type = TYPES[extname(name)] ?? 'application/octet-stream';
  return {
    plain,
    gzipped: await promisify(gzip)(plain),
    headers: { 'Content-Type': type, Vary: 'Accept-Encoding', ...headers },
  };
}

const pageOf = (html: Buffer, policy: string): Promise<StaticFile> =>
  fileOf('page.html', html, { 'Cache-Control': 'no-cache', 'Content-Security-Policy': policy });

export const loadConsole = async (): Promise<StaticFile> =>
  pageOf(await readFile(new URL('index.html', FOLDER)), CONSOLE_POLICY);

/** A request is looked up among these few, and never reaches the disk. An asset's name changes with its content. */
export async function loadAssets(): Promise<ReadonlyMap<string, StaticFile>> {
  const assets = new Map<string, StaticFile>();
  for (const name of await readdir(new URL('assets', FOLDER))) {
    const content = await readFile(new URL(`assets/${name}`, FOLDER));
    assets.set(name, await fileOf(name, content, { 'Cache-Control': 'public, max-age=31536000, immutable' }));
  }
  return assets;
}

/** GraphiQL. The page holds all that it needs, so it works offline, and is so large that it is loaded only on demand. */
export async function loadExplorer(): Promise<StaticFile> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const page = renderGraphiQL({
    title: 'Annals',
    endpoint: '/graphql',
    defaultQuery: FIRST_QUERY,
    subscriptionsProtocol: 'WS',
  });
  return pageOf(Buffer.from(page), explorerPolicy(page));
}
