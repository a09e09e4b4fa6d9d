/* One page of a search in a long campaign. A word that is nowhere makes it look through all that it may. */
import { openCampaigns, Table } from './in-process.js';
import { cpuMedians, figure, medians, row, scaled, scratchStore, time } from './measure.js';

const LONG = scaled(100_000);
const campaigns = await openCampaigns(scratchStore());
const gm = await (await Table.open(campaigns)).fill(LONG);
const { token } = await gm.call('addMember', { name: 'Player', role: 'PLAYER' });
const player = Object.assign(new Table(), gm, { token });

for (const [viewer, table] of Object.entries({ GM: gm, player })) {
  for (const [what, filter] of Object.entries({
    'a word that is nowhere': { search: 'jabberwock' },
    'the same, from the end': { search: 'jabberwock', last: 100 },
    'a common word': { search: 'trick' },
    'a type of event that is nowhere': { eventTypes: ['TruceOffered'] },
  })) {
    const page = () => table.call('timeline', filter);
    const [[ms], [cpuMs]] = [await medians(15, page), await cpuMedians(15, page)];
    const result = `${figure(ms)} ms (${figure(cpuMs)} ms of CPU)`;
    row(`A ${viewer}'s page in ${figure(LONG)} entries: ${what}`, result, '500 ms or less', ms <= 500);
  }
}

const pages = [];
for (let pageInfo = { hasNextPage: true }; pageInfo.hasNextPage;) {
  const filter = { search: 'jabberwock', after: pageInfo.endCursor };
  pages.push(await time(async () => ({ pageInfo } = await player.call('timeline', filter))));
}
const slowest = Math.max(...pages);
row(
  `The slowest of that player's ${pages.length} pages to the end`,
  `${figure(slowest)} ms`,
  '500 ms or less',
  slowest <= 500,
);

// A page of long texts ends by its bytes, and a script without spaces is the dearest to take apart.
for (const [script, word] of Object.entries({ Latin: 'Ysé ', Japanese: '赤い竜が' })) {
  const table = await Table.open(campaigns);
  for (let count = 0; count < 600; count++) await table.call('narrate', { kind: 'NOTE', text: word.repeat(2500) });
  const [ms] = await medians(5, () => table.call('timeline', { search: 'jabberwock' }));
  row(`A page among notes of 10,000 characters, in ${script}`, `${figure(ms)} ms`, '500 ms or less', ms <= 500);
}
await campaigns.host.log.close();
