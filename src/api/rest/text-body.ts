import { isUtf8 } from 'node:buffer';
import { MIMEType } from 'node:util';
import iconv from 'iconv-lite';
import { invalid } from '../../engine/errors.js';

const BYTE_ORDER_MARKS = { 'utf-8': 'efbbbf', 'utf-16le': 'fffe', 'utf-16be': 'feff' };

function marked(bytes: Buffer): string | undefined {
  const start = bytes.toString('hex', 0, 3);
  return Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => start.startsWith(mark))?.[0];
}

/** In UTF-16 each ASCII character has a zero byte, always on the same side. Other text has none. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  const zerosAt = (parity: number): number => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) <= bytes.length / 20) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Under its standard name, by which Latin-1 and ASCII are Windows-1252. */
function declared(contentType = 'text/plain'): string | undefined {
  try {
    const charset = new MIMEType(contentType).params.get('charset');
    return charset ? new TextDecoder(charset).encoding : undefined;
  } catch {
    throw invalid('The Content-Type names a charset that is not known. Send UTF-8, UTF-16 or Windows-1252.');
  }
}

function encodingOf(bytes: Buffer, contentType: string | undefined): string {
  const named = marked(bytes) ?? unmarkedUtf16(bytes) ?? declared(contentType) ?? 'utf-8';
  // Many clients call whatever they send UTF-8.
  return named === 'utf-8' && !isUtf8(bytes) && !marked(bytes) ? 'windows-1252' : named;
}

/** The text of a body, however an editor saved it. */
export function decodeText(bytes: Buffer, contentType?: string): string {
  const encoding = encodingOf(bytes, contentType);
  // Node 20's own decoder reads it as Latin-1, and loses its quotes, dashes and bullets.
  if (encoding === 'windows-1252') return iconv.decode(bytes, encoding);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw invalid(`The body is not valid ${encoding.toUpperCase()}.`);
  }
}
