/** Lets other work run. Pure code has no event loop, so work that grows with history is handed one of these. */
export type Pause = () => Promise<void>;

const STEPS_BETWEEN_PAUSES = 512;

export async function eachWithPauses<Item>(
  items: Iterable<Item>,
  pause: Pause,
  step: (item: Item) => void,
): Promise<void> {
  let steps = 0;
  for (const item of items) {
    step(item);
    if (++steps % STEPS_BETWEEN_PAUSES === 0) await pause();
  }
}
