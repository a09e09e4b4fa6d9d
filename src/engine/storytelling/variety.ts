/** Picks one of several ways to say the same thing. Within an entry, `nth` gives another than its neighbours have. */
export type OneOf = <Way>(ways: readonly [Way, ...Way[]], nth?: number) => Way;

/** The first way is the plainest. */
export const plainly: OneOf = ([first]) => first;

/** FNV-1a, whose high bits are folded down so that ids which differ in one digit don't fall into a cycle. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 12;
}

/** It rests on the entry's id alone, so an entry reads the same at each reading, and its wording tells no secret. */
export function varietyOf(entry: string): OneOf {
  const hash = hashOf(entry);
  return (ways, nth = 0) => ways[(hash + nth) % ways.length] ?? ways[0];
}
