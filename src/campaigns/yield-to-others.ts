import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 2;
/** As many as a command takes from its socket to its answer, so that it waits for one slice and not for one a step. */
const TURNS = 6;
let sliceBegan = 0;

/** Lets other requests run if long work has held the event loop for a few milliseconds. */
export async function yieldToOthers(): Promise<void> {
  if (performance.now() - sliceBegan < SLICE_MS) return;
  for (let turn = 0; turn < TURNS; turn++) await nextTurn();
  sliceBegan = performance.now();
}
