import { LRUCache } from 'lru-cache';
import type { Campaign } from '../log/campaign.js';

/** The most of the cache's budget that one campaign's analytics can take. */
const SHARE = 1 / 8;

/** Stands for one remembered value, which lives for as long as its ticket does. */
interface Ticket {
  readonly bytes: number;
}

/** A campaign's tickets go with it when it leaves the cache. */
const drawers = new WeakMap<Campaign, LRUCache<string, Ticket>>();

function drawerOf(campaign: Campaign): LRUCache<string, Ticket> {
  const drawer =
    drawers.get(campaign) ??
    new LRUCache<string, Ticket>({
      maxSize: Math.ceil(campaign.host.limits.get('cacheBytes') * SHARE),
      sizeCalculation: ({ bytes }) => bytes,
    });
  drawers.set(campaign, drawer);
  return drawer;
}

const BYTES_A_TICKET = 1000;
let memos = 0;

/** Values of one type that are remembered for a campaign. They count towards its weight, and the least used go first. */
export class Memo<Value> {
  private readonly prefix = `${++memos}/`;
  private readonly values = new WeakMap<Ticket, Value>();

  get(campaign: Campaign, key: string): Value | undefined {
    const ticket = drawerOf(campaign).get(this.prefix + key);
    return ticket && this.values.get(ticket);
  }

  set(campaign: Campaign, key: string, value: Value, bytes: number): void {
    const drawer = drawerOf(campaign);
    const held = drawer.calculatedSize;
    const ticket = { bytes: BYTES_A_TICKET + 2 * key.length + bytes };
    this.values.set(ticket, value);
    drawer.set(this.prefix + key, ticket);
    campaign.reweigh(drawer.calculatedSize - held);
  }
}
