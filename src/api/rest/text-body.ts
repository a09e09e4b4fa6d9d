import { isUtf8 } from 'node:buffer';
import { MIMEType } from 'node:util';
import iconv from 'iconv-lite';
import { detect } from 'jschardet';
import { invalid } from '../../engine/errors.js';

/** What editors save. With fewer to choose from, the detector would take any text for one of them. */
const SAVED_AS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** Under its standard name, by which Latin-1 and ASCII are Windows-1252. */
function declared(contentType = 'text/plain'): string | undefined {
  try {
    const charset = new MIMEType(contentType).params.get('charset');
    return charset ? new TextDecoder(charset).encoding : undefined;
  } catch {
    throw invalid('The Content-Type names a charset that is not known. Send UTF-8, UTF-16 or Windows-1252.');
  }
}

/** UTF-16 and a byte-order mark count for more than the header. */
function decoded(bytes: Buffer, contentType?: string): string {
  const detected = detect(bytes, { detectEncodings: SAVED_AS }).encoding?.toLowerCase();
  if (detected?.startsWith('utf-16')) {
    if (bytes.length % 2 === 1) throw invalid('The body is not valid UTF-16.');
    return iconv.decode(bytes, 'utf-16');
  }
  const encoding = detected === 'utf-8-sig' ? 'utf-8' : (declared(contentType) ?? 'utf-8');
  // Many clients call whatever they send UTF-8.
  const isMisnamed = encoding === 'utf-8' && detected !== 'utf-8-sig' && !isUtf8(bytes);
  // Node 20's own decoder reads it as Latin-1, and loses its quotes, dashes and bullets.
  if (isMisnamed || encoding === 'windows-1252') return iconv.decode(bytes, 'windows-1252');
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw invalid(`The body is not valid ${encoding.toUpperCase()}.`);
  }
}

/** What is left of UTF-16 that was read a byte at a time, or of its line ends if it was read in the wrong order. */
const MISREAD_UTF_16 = /\0[^\0]\0|\u0a00/;

/** The text of a body, however an editor saved it. */
export function decodeText(bytes: Buffer, contentType?: string): string {
  const text = decoded(bytes, contentType);
  if (MISREAD_UTF_16.test(text))
    throw invalid('The body is not text, or is UTF-16 with no byte-order mark. Save it as text or CSV, in UTF-8.');
  return text;
}
