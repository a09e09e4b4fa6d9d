import { overLimit, ServiceError } from '../../engine/errors.js';
import type { Limits } from '../../engine/limits.js';

/** Room for the revision and any spacing that a line has and its record doesn't. */
const SLACK = 1024;

export const badLine = (line: number, predicate: string): ServiceError =>
  new ServiceError('INVALID_INPUT', `Line ${line}${predicate}`, { line });

/** Windows PowerShell saves redirected output as UTF-16. */
function encodingOf(start: Uint8Array): string {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  return start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8';
}

const LINE_FEED = 0x0a;

/** It decodes a line at a time, so that all before a byte that is no text has been given when it throws. */
async function* decoded(bytes: AsyncIterable<Uint8Array>, onFault: () => never): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest: Uint8Array = Buffer.alloc(0);
  const decode = (piece: Uint8Array, stream: boolean): string => {
    try {
      return (decoder ??= new TextDecoder(encodingOf(rest), { fatal: true })).decode(piece, { stream });
    } catch {
      return onFault();
    }
  };
  for await (const chunk of bytes) {
    rest = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    while (rest.length >= (decoder ? 1 : 2)) {
      const end = rest.indexOf(LINE_FEED) + 1 || rest.length;
      yield decode(rest.subarray(0, end), true);
      rest = rest.subarray(end);
    }
  }
  yield decode(rest, false);
}

/** The values of an NDJSON stream, each with its line number. A byte-order mark, CRLF and blank lines are accepted. */
export async function* jsonLines(
  bytes: AsyncIterable<Uint8Array>,
  limits: Limits,
): AsyncGenerator<readonly [value: unknown, line: number]> {
  let number = 0;
  let pending = '';
  function* parse(line: string): Generator<readonly [unknown, number]> {
    number++;
    if (line.trim() === '') return;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      throw badLine(number, ' is not JSON. An export has one JSON object on each line.');
    }
    yield [value, number];
  }
  const notText = (): never => {
    throw badLine(number + 1, ' is not UTF-8. The export was damaged, compressed or saved in another encoding.');
  };
  for await (const text of decoded(bytes, notText)) {
    const [first = '', ...others] = text.split('\n');
    pending += first;
    for (const next of others) {
      yield* parse(pending);
      pending = next;
    }
    if (pending.length > limits.get('recordBytes') + SLACK)
      throw overLimit('TOO_LARGE', limits, 'recordBytes', `Line ${number + 1} is too long.`, { line: number + 1 });
  }
  yield* parse(pending);
}
