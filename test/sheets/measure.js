// Times the sheet parser on hostile text. Run `npm run build` first.
import console from 'node:console';
import { performance } from 'node:perf_hooks';
import { SheetFault } from '../../dist/rules/diceless/sheet-text/fault.js';
import { parseSheet } from '../../dist/rules/diceless/sheet-text/parse-sheet.js';
import { hostileTexts } from './hostile.js';

function time({ name, text }) {
  const start = performance.now();
  try {
    parseSheet(text);
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
  }
  return { name, ms: performance.now() - start };
}

console.table(
  [8, 32, 128].map((size) => {
    const times = hostileTexts(size * 1024)
      .map(time)
      .sort((one, other) => one.ms - other.ms);
    const [median, slowest] = [times[times.length >> 1], times.at(-1)];
    return {
      'Ki characters': size,
      texts: times.length,
      'median ms': Number(median.ms.toFixed(1)),
      'slowest ms': Math.round(slowest.ms),
      slowest: slowest.name,
    };
  }),
);
