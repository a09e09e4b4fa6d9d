import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** BENCH_SCALE=0.1 gives a quick run. */
export const scaled = (count) => Math.ceil(count * Number(process.env.BENCH_SCALE ?? 1));

export function scratchStore() {
  const folder = mkdtempSync(join(tmpdir(), 'annals-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return `sqlite:${folder}/annals.db`;
}

/** In milliseconds. */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** In milliseconds of this process's CPU time, which other work on the machine hardly changes. */
export async function cpuTime(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

/** Each work's times. They take turns, so that a busy moment on the machine falls on them all. */
async function inTurns(rounds, works, clock = time) {
  const times = works.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) times[index].push(await clock(() => work(round)));
  }
  return times;
}

export const medians = async (rounds, ...works) =>
  (await inTurns(rounds, works)).map((times) => percentile(times, 0.5));

export const cpuMedians = async (rounds, ...works) =>
  (await inTurns(rounds, works, cpuTime)).map((times) => percentile(times, 0.5));

export const totals = async (rounds, ...works) =>
  (await inTurns(rounds, works)).map((times) => times.reduce((sum, ms) => sum + ms));

export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** Prints a row of the table: a figure, its baseline, and their ratio against its target. */
export function compare(work, ours, baseline, unit, { atLeast, atMost } = {}) {
  const ratio = ours / baseline;
  const result = `${figure(ours)} against ${figure(baseline)} ${unit}: ${ratio.toFixed(2)}×`;
  if (atLeast) row(work, result, `${atLeast}× or more`, ratio >= atLeast);
  else if (atMost) row(work, result, `${atMost}× or less`, ratio <= atMost);
  else row(work, result);
}

export function row(work, result, target = '', isMet = undefined) {
  console.log(`| ${work} | ${result} | ${target} | ${{ true: 'yes', false: 'no' }[isMet] ?? ''} |`);
}
