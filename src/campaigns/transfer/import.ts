import type { z } from 'zod';
import type { GameEvent } from '../../rules/event-book.js';
import { isRecord } from '../../rules/shapes.js';
import { isCleanText } from '../../rules/wording.js';
import { birthOf, playedId } from '../../timeline/entry-id.js';
import type { Entry } from '../../timeline/entry.js';
import type { Admission, Campaigns } from '../campaigns.js';
import { invalid, messageOf, ServiceError } from '../errors.js';
import type { Host } from '../store/host.js';
import { entriesIn, type PublicRecord } from '../store/record.js';
import type { Snapshot } from '../store/snapshot.js';
import { Copy } from './copy.js';
import { Checksum, EXPORT_VERSION, Footer, Header, RecordLine } from './export-format.js';
import { jsonLines } from './lines.js';

function parse<Value>(schema: z.ZodType<Value>, value: unknown, within = ''): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = [within, ...(issue?.path ?? []).map(String)].filter(Boolean).join('.');
  throw new Error(`${path ? `${path}: ` : ''}${issue?.message ?? ''}`);
}

function checkText(value: unknown, path: string): void {
  if (typeof value === 'string' && !isCleanText(value))
    throw new Error(`${path}: it has NUL or ill-formed Unicode in it`);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) checkText(inner, path ? `${path}.${key}` : key);
}

function checkEntry(host: Host, { ruleset }: Snapshot, entry: Entry, revision: number): void {
  const checkEvents = (events: readonly GameEvent[]): void => {
    for (const event of events) parse(ruleset.events.kindOf(event).stored, event, event.type);
  };
  if (birthOf(entry.id) > revision) throw new Error(`the entry ${entry.id} can't have been made by then`);
  if (ruleset.rollsDice && entry.seed === undefined) throw new Error(`the entry ${entry.id} has no seed`);
  for (const { command, events } of [...(entry.repairs ?? []), entry]) {
    host.checkCommand(ruleset, command);
    checkEvents(events);
  }
}

function checkRecord(host: Host, base: Snapshot | undefined, value: unknown): PublicRecord {
  const { revision, ...record } = parse(RecordLine, value);
  checkText(record, '');
  const expected = (base?.revision ?? 0) + 1;
  if (revision !== expected) throw new Error(`it is revision ${revision}, where ${expected} should be`);
  if (record.type === 'Played' && record.entry.id !== playedId(revision))
    throw new Error(`its entry should be ${playedId(revision)}`);
  if (record.type === 'Rewritten' && (record.rewrite.restores ?? 0) >= revision)
    throw new Error('it restores a revision that comes later');
  if (base) for (const entry of entriesIn(record)) checkEntry(host, base, entry, revision);
  return record;
}

function checkHeader(value: unknown): void {
  const version = Header.safeParse(value).data?.version;
  if (version === undefined) throw new Error('it is not the header of an Annals export');
  if (version !== EXPORT_VERSION)
    throw new Error(`the export is of version ${version}, and this release reads version ${EXPORT_VERSION}`);
}

function checkFooter(value: unknown, found: number, checksum: Checksum): void {
  const { records, sha256 } = parse(Footer, value);
  if (records !== found || found === 0) throw new Error(`the export should have ${records} records, and has ${found}`);
  if (sha256 !== checksum.finish()) throw new Error('the checksum is wrong, so the export was changed or damaged');
}

/** Says on which line it was, if the fault is the file's. */
function atLine(line: number, error: unknown): unknown {
  const known = ServiceError.from(error);
  if (known?.code === 'STORE_UNAVAILABLE') return error;
  if (known?.details.limit) return new ServiceError(known.code, `Line ${line}: ${known.message}`, known.details);
  return invalid(
    `Line ${line}: ${messageOf(error instanceof ServiceError ? (error.cause ?? error) : error).replace(/\.$/, '')}.`,
  );
}

/** Makes a new campaign from an export. Its members come back without tokens. */
export function importCampaign(
  campaigns: Campaigns,
  bytes: AsyncIterable<Uint8Array>,
  onProgress?: (records: number) => void,
): Promise<Admission> {
  const { host } = campaigns;
  return Copy.make(campaigns, async (copy) => {
    const checksum = new Checksum();
    let part: 'HEADER' | 'RECORDS' | 'END' = 'HEADER';
    let lastLine = 0;
    for await (const [value, line] of jsonLines(bytes, host.limits)) {
      lastLine = line;
      try {
        if (part === 'END') throw new Error('there is more after the end of the export');
        if (part === 'RECORDS' && isRecord(value) && value.type === 'End') {
          checkFooter(value, copy.snapshot?.revision ?? 0, checksum);
          part = 'END';
          continue;
        }
        if (part === 'HEADER') checkHeader(value);
        else await copy.add(checkRecord(host, copy.snapshot, value));
        checksum.add(value);
        part = 'RECORDS';
        onProgress?.(copy.snapshot?.revision ?? 0);
      } catch (error) {
        throw atLine(line, error);
      }
    }
    if (part === 'HEADER') throw invalid('The export is empty.');
    if (part !== 'END') throw invalid(`The export is cut short: line ${lastLine} is its last, and is not its footer.`);
    return copy.finish('IMPORT');
  });
}
