import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 2;
let sliceBegan = 0;

/** Lets other requests run if long work has held the event loop for a few milliseconds. */
export async function breathe(): Promise<void> {
  if (performance.now() - sliceBegan < SLICE_MS) return;
  await setImmediate();
  sliceBegan = performance.now();
}
