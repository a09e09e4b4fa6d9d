import { StoreUnavailable } from '../store/event-log.js';
import { mint } from './members/tokens.js';
import { Monitor } from './monitor.js';

function monitored() {
  const lines = [];
  return { lines, monitor: new Monitor('info', { write: (line) => lines.push(JSON.parse(line)) }) };
}

test('a fault is logged with where it happened, and without what it quotes or carries', () => {
  const { monitor, lines } = monitored();
  const error = new Error(`${mint('annals', 'ab12', 1).text} sent "Ann "the Secret"\n    at Secret" to nobody`);
  monitor.report(Object.assign(error, { request: { notes: 'Secret' } }));
  expect(lines).toMatchObject([{ level: 'error', code: 'INTERNAL', msg: '… sent "…" to nobody' }]);
  expect(lines[0].stack[0]).toContain('monitor.spec.ts');
  expect(JSON.stringify(lines)).not.toContain('Secret');
});

test('an outage is logged once, and counted each time', async () => {
  const { monitor, lines } = monitored();
  for (let count = 0; count < 3; count++) monitor.report(new StoreUnavailable('The store is unavailable: disk full'));
  expect(lines).toMatchObject([{ code: 'STORE_UNAVAILABLE', msg: 'The store is unavailable: disk full' }]);
  expect(await monitor.metrics.metrics()).toContain('annals_faults_total{code="STORE_UNAVAILABLE"} 3\n');
});
