import assert from 'node:assert/strict';
import { diceless } from '../../src/rules/diceless/diceless.js';
import { fold } from '../../src/timeline/entry.js';

/** Every acknowledged write is in the log exactly once, where it was said to be, and no refused one is in it. */
export function checkWrites(records, writes) {
  const keys = records.map(({ credentials }) => credentials?.idempotencyKey);
  for (const { key, value, refused } of writes) {
    const found = keys.flatMap((other, index) => (other === key ? index + 1 : []));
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

/** Each state that an instance showed, at a revision and after so many entries, is what the log folds to. */
export function checkStates(records, sightings) {
  const timelines = timelinesOf(records);
  // A tree of the states so far, so that timelines which begin alike are folded once.
  const root = { state: diceless.initialState, next: new Map() };
  const step = (node, entry) =>
    node.next.get(entry) ??
    node.next.set(entry, { state: fold(diceless, node.state, entry), next: new Map() }).get(entry);
  for (const { revision, length, state } of sightings) {
    const node = timelines[revision].slice(0, length).reduce(step, root);
    assert.ok(
      JSON.stringify(state) === (node.text ??= JSON.stringify(node.state)),
      `The state at revision ${revision}, after ${length ?? 'all'} entries, is not what the log folds to.`,
    );
  }
}
