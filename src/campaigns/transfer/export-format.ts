import { createHash } from 'node:crypto';
import { z } from 'zod';
import { STORY_MODES } from '../../engine/timeline/entry.js';
import { ENTRY_ID } from '../../engine/timeline/entry-id.js';
import { CONFLICT_KINDS, EDIT_ACTIONS, REWRITE_KINDS } from '../../engine/timeline/rewrite.js';
import type { PublicRecord } from '../log/record.js';
import { ROLES } from '../members/member.js';

/* An export is a header, one line for each revision, and a footer. `docs/clients/export.md` describes it. */

export const EXPORT_VERSION = 1;

export const Header = z.object({ type: z.literal('AnnalsExport'), version: z.int() });

export const Footer = z.strictObject({ type: z.literal('End'), records: z.int(), sha256: z.string() });

/** Taken over each line as compact JSON, so that other line endings or spacing do no harm. */
export class Checksum {
  private readonly hash = createHash('sha256');

  /** Gives the line as it is written. */
  add(value: unknown): string {
    const line = `${JSON.stringify(value)}\n`;
    this.hash.update(line);
    return line;
  }

  finish(): string {
    return this.hash.digest('hex');
  }
}

const text = z.string();
const count = z.int().nonnegative();
const time = z.iso.datetime();
const role = z.enum(ROLES);
const externalId = text.min(1).optional();
const entryId = text.regex(ENTRY_ID);

/* What is inside commands and events is the game's, and is checked against it. */
const Command = z.strictObject({ name: text, input: z.record(text, z.unknown()) });
const Events = z.array(z.looseObject({ type: text, rule: text }));

const Entry = z.strictObject({
  id: entryId,
  author: text.nullable(),
  time,
  command: Command,
  pins: z.strictObject({
    characters: z.array(z.tuple([text, entryId])),
    fight: z.tuple([text, entryId]).optional(),
    turn: count.optional(),
    openFights: z.array(z.tuple([text, count])).optional(),
    during: text.optional(),
    facts: z.array(text).optional(),
  }),
  seed: text.optional(),
  retcon: text.optional(),
  firstId: entryId.optional(),
  isFilledIn: z.literal(true).optional(),
  trims: z.enum(STORY_MODES).optional(),
  rulesVersion: count,
  repairs: z.array(z.strictObject({ command: Command, events: Events })).optional(),
  events: Events,
  void: z.strictObject({ rule: text, message: text }).optional(),
  trimmed: z.strictObject({ command: Command, leftOut: z.array(text) }).optional(),
});

const Rewrite = z.strictObject({
  kind: z.enum(REWRITE_KINDS),
  reason: text.optional(),
  publicNote: text.optional(),
  reverts: text.optional(),
  restores: z.int().positive().optional(),
  edits: z.array(z.strictObject({ action: z.enum(EDIT_ACTIONS), entry: entryId })),
  conflicts: z.array(z.strictObject({ kind: z.enum(CONFLICT_KINDS), entry: entryId })),
  splices: z.array(z.tuple([count, count, count])),
  entries: z.array(Entry),
});

const envelope = { revision: count, time, by: text.nullable(), via: text.optional() };

export const RecordLine = z.discriminatedUnion('type', [
  z.strictObject({ ...envelope, type: z.literal('CampaignCreated'), name: text, ruleset: text, ownerName: text }),
  z.strictObject({ ...envelope, type: z.literal('CampaignCopied'), name: text, how: z.enum(['IMPORT', 'FORK']) }),
  z.strictObject({ ...envelope, type: z.literal('CampaignRenamed'), name: text }),
  z.strictObject({ ...envelope, type: z.literal('Played'), entry: Entry }),
  z.strictObject({ ...envelope, type: z.literal('Rewritten'), rewrite: Rewrite }),
  z.strictObject({ ...envelope, type: z.literal('UndoRequested'), fight: text, scope: z.enum(['ENTRY', 'TURN']) }),
  z.strictObject({
    ...envelope,
    type: z.literal('MemberAdded'),
    name: text,
    role,
    bot: z.boolean(),
    externalId,
    invite: text.optional(),
  }),
  z.strictObject({ ...envelope, type: z.literal('MemberChanged'), member: text, name: text, role, externalId }),
  z.strictObject({ ...envelope, type: z.literal(['TokenIssued', 'TokenRevoked', 'OwnerChanged']), member: text }),
  z.strictObject({ ...envelope, type: z.literal('TokenAdded'), member: text, label: text, readOnly: z.boolean() }),
  z.strictObject({ ...envelope, type: z.literal('TokenRemoved'), member: text, token: text }),
  z.strictObject({ ...envelope, type: z.literal('InviteCreated'), role, expiresAt: time, uses: count }),
  z.strictObject({ ...envelope, type: z.literal('InviteRevoked'), invite: text }),
  z.strictObject({ ...envelope, type: z.literal('GameNightOpened'), name: text.optional() }),
  z.strictObject({ ...envelope, type: z.literal('GameNightClosed') }),
]) satisfies z.ZodType<PublicRecord & { revision: number }>;
