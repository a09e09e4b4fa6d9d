export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Runs the work at once. Calls that come while it runs, or in the pause after it, become one more run. */
export function paced(work: () => Promise<unknown>, pauseMs: number): () => void {
  let [isBusy, isWanted] = [false, false];
  function run(): void {
    isWanted = isBusy;
    if (isBusy) return;
    isBusy = true;
    void Promise.allSettled([work()])
      .then(() => pause(pauseMs))
      .then(() => {
        isBusy = false;
        if (isWanted) run();
      });
  }
  return run;
}
