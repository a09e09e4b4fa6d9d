import { openCampaigns, Table } from './in-process.js';
import { compare, cpuMedians, scaled, scratchStore } from './measure.js';

const DEFINITIONS = 1000;
const campaigns = await openCampaigns(scratchStore());
const [plain, brewed] = [await Table.open(campaigns), await Table.open(campaigns)];

for (let number = 0; 3 * number < DEFINITIONS; number++) {
  const named = { id: `d${number}`, name: `Number ${number}` };
  await brewed.call('defineCondition', { ...named, eachTurn: [{ hit: { points: 1 } }] });
  await brewed.call('defineAbility', { ...named, effects: [{ condition: { id: named.id, turns: 2 } }] });
  await brewed.call('defineItem', { ...named, ability: named.id });
}

// Many to an append, so that the disk hides no cost of the rules.
const [withNone, withMany] = await cpuMedians(41, ...[plain, brewed].map((table) => () => table.fill(scaled(995))));
compare('Commands in a campaign with 1,000 definitions, against one with none', withMany, withNone, 'ms of CPU', {
  atMost: 1.2,
});
await campaigns.host.log.close();
