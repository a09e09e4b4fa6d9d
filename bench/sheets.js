// Times the sheet parser on hostile text, and the slowest kinds again at larger sizes. Run `npm run build` first.
import { cpuUsage } from 'node:process';
import { SheetFault } from '../dist/games/diceless/sheet-text/fault.js';
import { parseSheet } from '../dist/games/diceless/sheet-text/parse-sheet.js';
import { hostileTexts } from '../test/sheets/hostile.js';

function time({ name, text }) {
  const start = cpuUsage();
  try {
    parseSheet(text);
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
  }
  const { user, system } = cpuUsage(start);
  return { name, ms: Math.round((user + system) / 1000) };
}

let slowest;
for (const size of [4, 32, 64, 128]) {
  const texts = hostileTexts(size * 1024).filter(({ name }) => slowest?.some((slow) => slow.name === name) ?? true);
  slowest = texts
    .map(time)
    .sort((one, other) => other.ms - one.ms)
    .slice(0, 10);
  console.log(`${size} Ki characters: the slowest of ${texts.length} took ${slowest[0].ms} ms of CPU`, slowest[0].name);
}
