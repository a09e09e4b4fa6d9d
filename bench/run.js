// npm run bench [-- PART…]. Each part has a process of its own, so that none inherits another's heap.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const PARTS = [
  'throughput',
  'http',
  'history',
  'snapshots',
  'first-played',
  'import',
  'crowd',
  'retcons',
  'rehearsals',
  'homebrew',
  'search',
  'million',
  'postgres',
  'feed',
  'worst-cases',
];
const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${PARTS.join(', ')}.`);

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Measured | Target | Met |\n| --- | --- | --- | --- |');
for (const part of asked.length > 0 ? asked : PARTS)
  execFileSync(process.execPath, ['--expose-gc', `bench/${part}.js`], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  });
