import assert from 'node:assert/strict';
import { diceless } from '../../src/games/diceless/index.js';
import { fold } from '../../src/engine/timeline/entry.js';

const revisionsOf = (records, key) =>
  records.flatMap(({ credentials }, index) => (credentials?.idempotencyKey === key ? index + 1 : []));

/** Every acknowledged write is in the log exactly once, where it was said to be, and no refused one is in it. */
export function checkWrites(records, writes) {
  for (const { key, value, refused } of writes) {
    const found = revisionsOf(records, key);
    // A token can die, or its campaign, between a try that landed unheard and the next.
    const expected = ['UNAUTHENTICATED', 'NOT_FOUND'].includes(refused)
      ? found.slice(0, 1)
      : value
        ? [value.revision]
        : [];
    const answer = refused ?? `revision ${value.revision}`;
    assert.deepEqual(found, expected, `Write ${key} was answered with ${answer}, and is in the log at [${found}].`);
  }
}

/** After a failover: no history has a write twice, and an acknowledged one is where it was said to be in one of them. */
export function checkWritesAcross(histories, writes) {
  for (const { key, value } of writes) {
    const found = histories.map((records) => revisionsOf(records, key));
    assert.ok(
      found.every(({ length }) => length <= 1) && (!value || found.flat().includes(value.revision)),
      `Write ${key} was answered with revision ${value?.revision}, and is in the histories at ${JSON.stringify(found)}.`,
    );
  }
}

/** The timeline at each revision, worked out with plain arrays and none of the service's own bookkeeping. */
function timelinesOf(records) {
  const timelines = [[]];
  for (const { entry, rewrite } of records) {
    const next = [...timelines[rewrite?.restores ?? timelines.length - 1], ...(entry ? [entry] : [])];
    const added = [...(rewrite?.entries ?? [])];
    for (const [at, remove, insert] of rewrite?.splices.toReversed() ?? [])
      next.splice(at, remove, ...added.splice(added.length - insert));
    timelines.push(next);
  }
  return timelines;
}

/** Each state that an instance showed, at a revision and after so many entries, is what one history folds to. */
export function checkStates(histories, sightings) {
  const timelines = histories.map(timelinesOf);
  // A tree of the states so far, so that timelines which begin alike are folded once.
  const root = { state: diceless.initialState, next: new Map() };
  const step = (node, entry) =>
    node.next.get(entry) ??
    node.next.set(entry, { state: fold(diceless, node.state, entry), next: new Map() }).get(entry);
  for (const { revision, length, state, failovers = 0 } of sightings) {
    // A history that was lost before the request began must not show.
    const nodes = timelines.slice(failovers).map((each) => each[revision]?.slice(0, length).reduce(step, root));
    const text = JSON.stringify(state);
    assert.ok(
      nodes.some((node) => node && text === (node.text ??= JSON.stringify(node.state))),
      `The state at revision ${revision}, after ${length ?? 'all'} entries, is not what the log folds to.`,
    );
  }
}
