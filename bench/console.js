// Times the console's opening, and its timeline, on a long campaign: npm run build && node bench/console.js [ENTRIES]
import { chromium } from 'playwright-core';
import { NestFactory } from '@nestjs/core';
import { Campaigns } from '../dist/campaigns/campaigns.js';
import { ApiRequest } from '../dist/campaigns/operations/api-request.js';
import { giveCommand } from '../dist/campaigns/play/commands.js';
import { AnnalsModule } from '../dist/index.js';
import { standalone } from '../dist/standalone.js';

const entries = Number(process.argv[2] ?? 100_000);
const annals = AnnalsModule.forRoot({ store: 'sqlite::memory:', logLevel: 'error' });
const app = await standalone((...given) => NestFactory.create(annals, ...given), []);
await app.listen(0, '127.0.0.1');
const { token } = (await app.inject({ method: 'POST', url: '/v1/campaigns/demo' })).json();
const access = () => new ApiRequest(app.get(Campaigns), { authorization: `Bearer ${token}` }).access();
for (let played = (await access()).aggregate.history.timeline.length; played < entries; played++) {
  const input = { character: 'maren', hp: played % 2 ? 1 : -1, reason: `Ruling ${played}` };
  await giveCommand(await access(), { name: 'adjudicate', input });
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
const median = (times) => times.toSorted((one, other) => one - other)[Math.floor(times.length / 2)];

/** From the start of the navigation to the first character's card, by the page's own clock. */
async function arrival(page, navigate) {
  if (!(await navigate()).ok()) throw new Error('There is no console. Run `npm run build` first.');
  return page.locator('body').evaluate(async (body) => {
    while (!body.querySelector('article')) await new Promise(globalThis.requestAnimationFrame);
    return Math.round(performance.now());
  });
}

const link = `${await app.getUrl()}/#/seat/${token}`;
const [firstVisits, laterVisits] = [[], []];
let page;
for (let visitors = 0; visitors < 5; visitors++) {
  await page?.close();
  page = await browser.newPage();
  firstVisits.push(await arrival(page, () => page.goto(link)));
  laterVisits.push(await arrival(page, () => page.reload()));
}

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

console.log({
  entries,
  firstVisitMs: median(firstVisits),
  laterVisitMs: median(laterVisits),
  openingMs: opening,
  medianJumpMs: median(jumps),
  slowestJumpMs: Math.max(...jumps),
  rows: await page.locator('[data-entry]').count(),
});
await browser.close();
await app.close();
