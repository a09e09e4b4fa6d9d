// Times the log on an empty store: npm run build && node bench/store.js ADDRESS
import { randomUUID } from 'node:crypto';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { openLog } from '../dist/store/open-log.js';

const LONG = 1_000_000;
const log = await openLog(process.argv[2] ?? 'sqlite::memory:', { timeoutMs: 10_000 });
const data = JSON.stringify({ events: Array(6).fill({ type: 'Damaged', to: 'ysolde', points: 1 }) });
const records = (length) => Array.from({ length }, () => ({ id: randomUUID(), data }));

async function measure(name, count, work) {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const start = process.hrtime.bigint();
  await work();
  const seconds = Number(process.hrtime.bigint() - start) / 1e9;
  delay.disable();
  const stall = name === 'records deleted' ? `, longest stall ${Math.round(delay.max / 1e6)} ms` : '';
  process.stdout.write(`${name}: ${Math.round(count / seconds)} a second${stall}\n`);
}

async function fill(stream, count, batch) {
  for (let revision = 0; revision < count; revision += batch) await log.append(stream, revision, records(batch));
}

await measure('appends, 1 writer', 2000, () => fill(randomUUID(), 2000, 1));
await measure('appends, 10 writers', 20_000, () =>
  Promise.all(Array.from({ length: 10 }, () => fill(randomUUID(), 2000, 1))),
);

const stream = randomUUID();
await fill(stream, LONG, 1000);
await measure('heads', 20_000, async () => {
  for (let count = 0; count < 20_000; count++) await log.head(stream);
});
await measure('records read', LONG, async () => {
  for (let revision = 0; revision < LONG;) revision += (await log.read(stream, revision, 1000)).length;
});
await measure('records deleted', LONG, () => log.delete(stream));
await log.close();
