import { setTimeout as sleep } from 'node:timers/promises';

/** Runs a task after every pause, whether or not it failed last time. Gives the function that stops it. */
export function repeat(pauseMs: number, task: () => Promise<void> | void): () => void {
  const stopped = new AbortController();
  const run = async (): Promise<void> => {
    while (!stopped.signal.aborted) {
      await sleep(pauseMs, undefined, { signal: stopped.signal, ref: false })
        .then(task)
        .catch(() => undefined);
    }
  };
  void run();
  return () => {
    stopped.abort();
  };
}
