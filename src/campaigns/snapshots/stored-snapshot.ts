import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Landmark, SnapshotShelf } from '../../store/event-log.js';
import { yieldToOthers } from '../yield-to-others.js';
import type { Image } from './image/steps.js';

/* On the shelf, part 0 is a label in JSON, and each further part is one page of an image. */

export interface Snapshot {
  readonly campaign: string;
  readonly ruleset: string;
  /** The name of the code that folded it. */
  readonly code: string;
  readonly follows: Landmark;
  /** By name, so that each is read only when it is needed. */
  readonly images: ReadonlyMap<string, Image>;
}

const Label = z.object({
  campaign: z.string(),
  ruleset: z.string(),
  code: z.string(),
  follows: z.object({ revision: z.int().positive(), id: z.string() }),
  images: z.array(z.tuple([z.string(), z.int().positive()])),
  sha256: z.string(),
});
type Label = z.infer<typeof Label>;

const NO_LABEL = 'null';

async function checksumOf(label: Omit<Label, 'sha256'>, pages: Image): Promise<string> {
  const { campaign, ruleset, code, follows, images } = label;
  const hash = createHash('sha256').update(
    JSON.stringify([campaign, ruleset, code, follows.revision, follows.id, images]),
  );
  for (const page of pages) {
    hash.update(`${page.length} `).update(page);
    await yieldToOthers();
  }
  return hash.digest('hex');
}

export async function shelve(shelf: SnapshotShelf, snapshot: Snapshot): Promise<void> {
  const images = [...snapshot.images].map(([name, image]): [string, number] => [name, image.length]);
  const pages = [...snapshot.images.values()].flat();
  const label: Label = { ...snapshot, images, sha256: await checksumOf({ ...snapshot, images }, pages) };
  for (const [part, bytes] of [Buffer.from(JSON.stringify(label)), ...pages].entries())
    await shelf.put(snapshot.campaign, part, bytes);
}

export const clearShelf = (shelf: SnapshotShelf, campaign: string): Promise<void> =>
  shelf.put(campaign, 0, Buffer.from(NO_LABEL));

function parseLabel(bytes: Uint8Array | undefined): Label | null {
  try {
    return Label.nullable().parse(JSON.parse(bytes ? Buffer.from(bytes).toString() : NO_LABEL));
  } catch {
    throw new Error('its label is damaged');
  }
}

/** A campaign's snapshot, if it has one. It throws the reason why one that is there won't do. */
export async function unshelve(
  shelf: SnapshotShelf,
  campaign: string,
  codeOf: (ruleset: string) => string | undefined,
): Promise<Snapshot | undefined> {
  const label = parseLabel(await shelf.get(campaign, 0));
  if (!label) return undefined;
  if (label.campaign !== campaign) throw new Error("it is another campaign's");
  if (label.code !== codeOf(label.ruleset)) throw new Error('other code folded it');
  const pages: Uint8Array[] = [];
  const images = new Map<string, Image>();
  for (const [name, length] of label.images) {
    for (let left = length; left > 0; left--) {
      const page = await shelf.get(campaign, pages.length + 1);
      if (!page) throw new Error('it is not whole');
      pages.push(page);
      await yieldToOthers();
    }
    images.set(name, pages.slice(-length));
  }
  if (label.sha256 !== (await checksumOf(label, pages))) throw new Error('its checksum is wrong');
  return { ...label, images };
}
