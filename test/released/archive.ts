import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';

/*
 * Each folder here is what a release stored in one format: a SQLite file with a campaign and a fork of each ruleset,
 * their exports and tokens, and the answers that the release gave. Every later release must open it, so it is never written again.
 */

export const ARCHIVE = 'test/released';

export const pack = (path, content) => writeFileSync(`${path}.gz`, gzipSync(content), { flag: 'wx' });

export const unpack = (path) => gunzipSync(readFileSync(`${path}.gz`));

export const fileOf = (folder, ruleset, ending) => `${folder}/${ruleset.toLowerCase().replace('_', '-')}.${ending}`;

/** A write that was made with an idempotency key. */
export const openNight = (gm) =>
  gm.with({ 'Idempotency-Key': 'once' }).post('/game-nights', { name: 'The last night' });

/** A release may word anything anew. */
const withoutProse = (answers) =>
  JSON.parse(
    JSON.stringify(answers, (key, value) => (['text', 'message', 'summary'].includes(key) ? undefined : value)),
  );

/** The story as it stands, and the table at revisions all along the log. */
export async function answersTo(member, lastRevision) {
  const { ruleset } = await member.get('');
  const answers = { timeline: await member.all('/timeline') };
  for (const fifth of [1, 2, 3, 4, 5]) {
    const revision = Math.ceil((lastRevision * fifth) / 5);
    for (const list of ruleset === 'DICELESS' ? ['characters', 'fights'] : ['characters'])
      answers[`${list} at ${revision}`] = await member.all(`/${list}?revision=${revision}`);
  }
  return withoutProse(answers);
}
