import { Injectable } from '@nestjs/common';
import { invalid, messageOf, ServiceError } from '../../engine/errors.js';
import { isRecord } from '../../engine/shapes.js';
import { type Admission, Campaigns } from '../campaigns.js';
import { knownError } from '../known-error.js';
import { checkRecord, checkResult, parse } from './check-record.js';
import { Copy } from './copy.js';
import { Checksum, EXPORT_VERSION, Footer, Header } from './export-format.js';
import { badLine, jsonLines } from './lines.js';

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
  const known = knownError(error);
  if (known?.code === 'STORE_UNAVAILABLE') return error;
  if (known?.details.limit)
    return new ServiceError(known.code, `Line ${line}: ${known.message}`, { ...known.details, line });
  const fault = messageOf(error instanceof ServiceError ? (error.cause ?? error) : error);
  return badLine(line, `: ${fault.replace(/\.$/, '')}.`);
}

@Injectable()
export class Imports {
  constructor(private readonly campaigns: Campaigns) {}

  /** Makes a new campaign from an export. Its members come back without tokens. */
  import(bytes: AsyncIterable<Uint8Array>, onProgress?: (records: number) => void): Promise<Admission> {
    const { campaigns } = this;
    return Copy.make(campaigns, async (copy) => {
      const checksum = new Checksum();
      let part: 'HEADER' | 'RECORDS' | 'END' = 'HEADER';
      let lastLine = 0;
      for await (const [value, line] of jsonLines(bytes, campaigns.host.limits)) {
        lastLine = line;
        try {
          if (part === 'END') throw new Error('there is more after the end of the export');
          if (part === 'RECORDS' && isRecord(value) && value.type === 'End') {
            checkFooter(value, copy.aggregate?.revision ?? 0, checksum);
            part = 'END';
            continue;
          }
          if (part === 'HEADER') {
            checkHeader(value);
          } else {
            const record = checkRecord(copy.aggregate, value);
            checkResult(await copy.add(record), record);
          }
          checksum.add(value);
          part = 'RECORDS';
          onProgress?.(copy.aggregate?.revision ?? 0);
        } catch (error) {
          throw atLine(line, error);
        }
      }
      if (part === 'HEADER') throw invalid('The export is empty.');
      if (part !== 'END')
        throw invalid(`The export is cut short: line ${lastLine} is its last, and is not its footer.`);
      return copy.finish('IMPORT');
    });
  }
}
