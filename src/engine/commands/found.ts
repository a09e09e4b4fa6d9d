import { noSuch } from './refusal.js';

export function found<Thing>(thing: Thing | undefined, kind: string, id: string): Thing {
  if (thing === undefined) throw noSuch(kind, id);
  return thing;
}
