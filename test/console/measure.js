// Times the console's timeline on a long campaign: npm run build && node test/console/measure.js [ENTRIES]
import console from 'node:console';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { chromium } from 'playwright-core';
import { createApp } from '../../dist/standalone.js';
import { createDemo } from '../../dist/campaigns/play/demo.js';
import { ApiRequest } from '../../dist/campaigns/operations/api-request.js';
import { Limits } from '../../dist/engine/limits.js';
import { giveCommand } from '../../dist/campaigns/play/commands.js';
import { campaignsOn, openStore } from '../../dist/cli/open-campaigns.js';

const entries = Number(process.argv[2] ?? 100_000);
const log = await openStore({ store: 'sqlite::memory:', limit: {} });
const campaigns = campaignsOn({ log, limits: new Limits({}), report: console.error });
const { token } = await createDemo(campaigns, undefined);
const seat = () => new ApiRequest(campaigns, { authorization: `Bearer ${token}` }).seat();
for (let played = (await seat()).aggregate.history.timeline.length; played < entries; played++) {
  const input = { character: 'maren', hp: played % 2 ? 1 : -1, reason: `Ruling ${played}` };
  await giveCommand(await seat(), { name: 'adjudicate', input });
}
const app = await createApp(campaigns, { version: 'measure', corsOrigins: [] });
await app.listen(0, '127.0.0.1');

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const page = await browser.newPage();
await page.goto(`${await app.getUrl()}/#/seat/${token}`);
await page.getByRole('article').first().waitFor();

async function time(act, ruling) {
  const start = performance.now();
  await act();
  await page.locator('main').evaluate(async (main, text) => {
    while (!main.querySelector('.entries')?.textContent.includes(text))
      await new Promise(globalThis.requestAnimationFrame);
  }, `Ruling ${ruling}`);
  return Math.round(performance.now() - start);
}

const opening = await time(() => page.getByRole('link', { name: 'Timeline' }).click(), entries - 1);
const jumps = [];
for (const tenth of [5, 1, 9, 3, 7, 2, 8, 4, 6]) {
  const position = Math.floor((entries * tenth) / 10);
  await page.waitForTimeout(1000);
  jumps.push(await time(() => page.getByRole('slider').fill(String(position)), position - 1));
}
jumps.sort((one, other) => one - other);
console.log({
  entries,
  openingMs: opening,
  medianJumpMs: jumps[4],
  slowestJumpMs: jumps[8],
  rows: await page.locator('[data-entry]').count(),
});
await browser.close();
await app.close();
