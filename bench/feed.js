import { request } from 'undici';
import { figure, percentile, row, scaled, scratchStore } from './measure.js';
import { openTable, serve } from './over-http.js';

const READERS = scaled(1000);
const { url } = await serve(scratchStore(), '--limit', `feedsPerToken=${READERS}`);
const table = await openTable(url);

let onItem;
for (let opened = 0; opened < READERS; opened++) {
  const { body } = await request(`${url}/v1/campaigns/${table.id}/feed`, {
    headers: { authorization: `Bearer ${table.token}` },
  });
  body.on('data', (chunk) => chunk.includes('data: ') && onItem());
}

const delays = [];
for (let command = 0; command < 60; command++) {
  const sentAt = performance.now();
  const everyoneHasIt = new Promise((resolve) => {
    let waiting = READERS;
    onItem = () => delays.push(performance.now() - sentAt) && --waiting === 0 && resolve();
  });
  await Promise.all([table.rest(), everyoneHasIt]);
}
row(
  `From sending a command to its item at each of ${figure(READERS)} feeds`,
  `median ${figure(percentile(delays, 0.5))} ms, p99 ${figure(percentile(delays, 0.99))} ms`,
);
process.exit();
