import { figure, medians, row, scaled } from './measure.js';
import { load, openTable, serve, tenOf } from './over-http.js';

const EACH = scaled(300);
const store = process.env.BENCH_POSTGRES;

for (const count of [1, 2]) {
  const work = `Commands over REST on PostgreSQL, ${count === 1 ? 'one instance' : 'two instances'}`;
  if (!store) {
    row(work, 'not measured: set BENCH_POSTGRES to the address of a scratch database');
    continue;
  }
  const instances = await Promise.all(Array.from({ length: count }, () => serve(store)));
  const tables = await tenOf((index) => openTable(instances[index % count].url));
  const [ms] = await medians(5, () =>
    load(
      tables.map(({ rest }) => rest),
      EACH,
    ),
  );
  row(work, `${figure((10_000 * EACH) / ms)} a second`);
  await Promise.all(instances.map(({ stop }) => stop()));
}
process.exit();
