import { types } from 'node:util';
import { Injectable } from '@nestjs/common';
import { deepEqual } from 'fast-equals';
import { isRecord } from '../../engine/shapes.js';
import type { Access } from '../access.js';
import { Games } from '../games.js';
import type { Aggregate } from '../log/aggregate.js';
import { CampaignCache } from '../log/cache.js';
import { LogFold } from '../log/fold-log.js';
import { yieldToOthers } from '../yield-to-others.js';

export const PROJECTIONS = ['STATE', 'TIMELINE', 'MEMBERS', 'GAME_NIGHTS'] as const;
type Projection = (typeof PROJECTIONS)[number];

const PARTS: Record<Projection, (aggregate: Aggregate) => unknown> = {
  STATE: ({ history }) => history.timeline.state,
  TIMELINE: ({ history, undoRequests }) => [history.timeline.slots, history.redoable, history.retcons, undoRequests],
  MEMBERS: ({ roster }) => [roster.owner, roster.members, roster.invites],
  GAME_NIGHTS: ({ nights }) => nights,
};

export interface Rebuild {
  readonly revision: number;
  readonly differed: boolean;
  readonly differences: readonly Projection[];
}

const BATCH = 64;

/** As JSON has it, and with what JSON can't hold spelt out. */
function opened(value: unknown): unknown {
  if (types.isMap(value) || types.isSet(value)) return [...value];
  if (typeof value === 'bigint') return `${value}n`;
  return isRecord(value) && typeof value.toJSON === 'function' ? Reflect.apply(value.toJSON, value, []) : value;
}

const plain = (value: unknown): unknown => JSON.parse(JSON.stringify([value], (_key, part: unknown) => opened(part)));

/** Whether two values are the same as JSON. A campaign can be too large for one string, so long lists go in batches. */
async function areAlike(one: unknown, other: unknown): Promise<boolean> {
  const [a, b] = [opened(one), opened(other)];
  if (Array.isArray(a) && Array.isArray(b) && a.length > BATCH) {
    for (let start = 0; start < a.length; start += BATCH) {
      const [some, others] = [a, b].map((items): unknown => items.slice(start, start + BATCH));
      if (!deepEqual(some, others) && !deepEqual(plain(some), plain(others))) return false;
      await yieldToOthers();
    }
    return a.length === b.length;
  }
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)]))
    if (!(await areAlike(Reflect.get(a, key), Reflect.get(b, key)))) return false;
  return true;
}

/** The views in which two folds of a campaign differ. */
export async function differencesBetween(one: Aggregate, other: Aggregate): Promise<Projection[]> {
  const differences: Projection[] = [];
  for (const name of PROJECTIONS) if (!(await areAlike(PARTS[name](one), PARTS[name](other)))) differences.push(name);
  return differences;
}

@Injectable()
export class Rebuilds {
  constructor(
    private readonly cache: CampaignCache,
    private readonly games: Games,
  ) {}

  /** Drops a campaign from the cache with its snapshot, folds its log again, and compares that with what was being served. */
  async rebuild(access: Access): Promise<Rebuild> {
    access.requireGm('rebuild the projections');
    const { id } = access.campaign;
    const served = access.aggregate;
    await this.cache.dropWithSnapshot(id);
    const { records } = this.cache.blank(id);
    const again = new LogFold(records, this.games, undefined);
    for await (const page of records.range(0, served.revision)) await again.add(page);
    const differences = await differencesBetween(served, await again.folded());
    return { revision: served.revision, differed: differences.length > 0, differences };
  }
}
