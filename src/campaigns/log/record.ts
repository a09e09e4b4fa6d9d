import { isRecord } from '../../engine/shapes.js';
import type { Entry } from '../../engine/timeline/entry.js';
import type { Rewrite } from '../../engine/timeline/rewrite.js';
import type { RosterFact } from '../members/roster.js';
import type { GameNightFact } from '../play/game-night.js';

/** Raise it when the stored form changes. Each format so far only adds to the last, so `decode` upcasts nothing. */
export const FORMAT = 2;

export interface UndoWish {
  readonly fight: string;
  readonly scope: 'ENTRY' | 'TURN';
}

/** What one record says happened. */
export type Fact =
  | { readonly type: 'CampaignCreated'; readonly name: string; readonly ruleset: string; readonly ownerName: string }
  /** Ends the records that an import or a fork brought, and gives the owner a token for the new campaign. */
  | { readonly type: 'CampaignCopied'; readonly name: string; readonly how: 'IMPORT' | 'FORK' }
  | { readonly type: 'CampaignRenamed'; readonly name: string }
  | { readonly type: 'Played'; readonly entry: Entry }
  | { readonly type: 'Rewritten'; readonly rewrite: Rewrite }
  | ({ readonly type: 'UndoRequested' } & UndoWish)
  | GameNightFact
  | RosterFact;

/** A record as it is exported. */
export type PublicRecord = Fact & {
  /** In real time. */
  readonly time: string;
  /** The member who did it; none for the service itself or its admin. */
  readonly by: string | null;
  /** The bot that they did it through. */
  readonly via?: string;
};

/** What never leaves the store. */
export interface Credentials {
  /** The campaign's own secret, from which the seeds of inserted entries derive. */
  readonly secret?: string;
  /** The hash of the token or the invite that the record issues. */
  readonly hash?: string;
  readonly idempotencyKey?: string;
  /** The hash of the request that used that key. */
  readonly fingerprint?: string;
}

export type LogRecord = PublicRecord & { readonly format: number; readonly credentials?: Credentials };

export const encode = (record: LogRecord): string => JSON.stringify(record);

/** Only the envelope is checked. What is inside was folded before it was stored, and fails to fold if it is damaged. */
function isLogRecord(value: unknown): value is LogRecord {
  return isRecord(value) && typeof value.format === 'number' && typeof value.type === 'string';
}

export function decode(data: string): LogRecord {
  const record = parse(data);
  if (!isLogRecord(record)) throw new Error('it is not a record');
  if (!Number.isInteger(record.format) || record.format < 1 || record.format > FORMAT)
    throw new Error(`it is in format ${record.format}, and this release reads formats 1 to ${FORMAT}`);
  return record;
}

function parse(data: string): unknown {
  try {
    return JSON.parse(data);
  } catch {
    // The parser's own message quotes the text, which may be secret.
    throw new Error('it is not JSON');
  }
}

export function entriesIn(record: Fact): readonly Entry[] {
  if (record.type === 'Played') return [record.entry];
  return record.type === 'Rewritten' ? record.rewrite.entries : [];
}
