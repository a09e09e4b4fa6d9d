/** Places in the story, as the first and the last of each run of them in turn, ascending. */
export type Runs = number[];

export type Run = readonly [first: number, last: number];

/** Reading a few entries in vain costs less than another call to the store, and than keeping another run. */
const WIDEST_GAP = 16;

/** The index of the first run that ends at or after a place. */
function firstReaching(runs: Readonly<Runs>, place: number): number {
  let [low, high] = [0, runs.length / 2];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((runs[2 * middle + 1] ?? Infinity) >= place) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function addTo(runs: Runs, place: number): void {
  const end = runs.length - 1;
  const last = runs[end] ?? -Infinity;
  if (place > last + WIDEST_GAP) runs.push(place, place);
  else if (place >= last) runs[end] = place;
  else if (!meets(runs, [place, place])) runs.splice(2 * firstReaching(runs, place), 0, place, place);
}

export const meets = (runs: Readonly<Runs>, [first, last]: Run): boolean =>
  (runs[2 * firstReaching(runs, first)] ?? Infinity) <= last;

/** The parts of the runs that lie within another. Places may be added meanwhile, so each is looked up anew. */
export function* runsWithin(runs: Readonly<Runs>, [first, last]: Run, backwards: boolean): Generator<Run> {
  while (first <= last) {
    let index = firstReaching(runs, backwards ? last : first);
    if (backwards && (runs[2 * index] ?? Infinity) > last) index--;
    const run = [
      Math.max(first, runs[2 * index] ?? Infinity),
      Math.min(last, runs[2 * index + 1] ?? -Infinity),
    ] as const;
    if (run[0] > run[1]) return;
    yield run;
    if (backwards) last = run[0] - 1;
    else first = run[1] + 1;
  }
}
