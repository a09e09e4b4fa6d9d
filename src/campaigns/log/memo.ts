import { LRUCache } from 'lru-cache';
import { sum } from '../../engine/lists.js';
import type { Pause } from '../../engine/timeline/pause.js';
import { Unstorable } from '../snapshots/image/contents.js';
import { readImage } from '../snapshots/image/read-image.js';
import type { Image } from '../snapshots/image/steps.js';
import { writeImage } from '../snapshots/image/write-image.js';
import { yieldToOthers } from '../yield-to-others.js';
import type { Campaign } from './campaign.js';

/** The most of the cache's budget that one campaign's memos can take. */
const SHARE = 1 / 8;
/** Every load reads their bytes, so a snapshot has only those that were used last. */
const MOST_LASTING = 32;
const BYTES_A_TICKET = 1000;
/** A value takes about so many times the memory of its image. */
const UNFOLDED = 8;

/** Stands for one remembered value, which lives for as long as its ticket does. */
interface Ticket {
  readonly bytes: number;
  /** What a snapshot keeps of it, if anything. */
  readonly lasting?: unknown;
  /** What a snapshot had of it. */
  readonly image?: Image;
}

/** A campaign's tickets go with it when it leaves the cache. */
const drawers = new WeakMap<Campaign, LRUCache<string, Ticket>>();

export const roomForMemos = ({ host }: Campaign): number => Math.ceil(host.limits.get('cacheBytes') * SHARE);

function drawerOf(campaign: Campaign): LRUCache<string, Ticket> {
  const drawer =
    drawers.get(campaign) ??
    new LRUCache<string, Ticket>({
      maxSize: roomForMemos(campaign),
      sizeCalculation: ({ bytes }, key) => Math.ceil(BYTES_A_TICKET + 2 * key.length + bytes),
    });
  drawers.set(campaign, drawer);
  return drawer;
}

function file(campaign: Campaign, key: string, ticket: Ticket, entries = 0): void {
  const drawer = drawerOf(campaign);
  const held = drawer.calculatedSize;
  drawer.set(key, ticket);
  campaign.reweigh(drawer.calculatedSize - held, entries);
}

/** For a value that is to outlast the campaign's stay in memory. */
interface Lasting<Value> {
  /** Without whatever only points into the campaign. */
  readonly value: Value;
  /** How many entries were gone through for it, beyond those of the value that it replaces. */
  readonly entries: number;
}

let unnamed = 0;

/** Values of one type that are remembered for a campaign. They count towards its weight, and the least used go first. */
export class Memo<Value> {
  private readonly prefix: string;
  private readonly values = new WeakMap<Ticket, Value>();

  /** A snapshot knows a memo by its name, so one that has none never lasts. */
  constructor(private readonly name?: string) {
    this.prefix = `${name ?? ++unnamed}/`;
  }

  async get(campaign: Campaign, key: string): Promise<Value | undefined> {
    const ticket = drawerOf(campaign).get(this.prefix + key);
    if (!ticket?.image || this.values.has(ticket)) return ticket && this.values.get(ticket);
    const value = await readImage<Value>(ticket.image, campaign.aggregate.game, yieldToOthers);
    const read = { ...ticket, bytes: (1 + UNFOLDED) * ticket.bytes };
    this.values.set(read, value);
    if (drawerOf(campaign).peek(this.prefix + key) === ticket) file(campaign, this.prefix + key, read);
    return value;
  }

  set(campaign: Campaign, key: string, value: Value, bytes: number, lasting?: Lasting<Value>): void {
    const kept = this.name === undefined ? undefined : lasting;
    const ticket = { bytes, lasting: kept?.value };
    this.values.set(ticket, value);
    file(campaign, this.prefix + key, ticket, kept?.entries);
  }
}

/** The memos that last, as they are at the time of the call. One that has no image is left out. */
export async function imagesOfMemos(campaign: Campaign, pause: Pause): Promise<[key: string, Image][]> {
  const tickets = [...(drawers.get(campaign) ?? [])].filter(([, { lasting, image }]) => image ?? lasting);
  const images: [string, Image][] = [];
  for (const [key, { lasting, image }] of tickets.slice(0, MOST_LASTING).reverse()) {
    try {
      images.push([key, image ?? (await writeImage(lasting, campaign.aggregate.game, pause))]);
    } catch (error) {
      if (!(error instanceof Unstorable)) throw error;
    }
  }
  return images;
}

export function takeInMemos(campaign: Campaign, images: readonly (readonly [key: string, Image])[]): void {
  for (const [key, image] of images) file(campaign, key, { bytes: sum(image.map(({ length }) => length)), image });
}
