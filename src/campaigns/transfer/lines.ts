import { invalid, overLimit } from '../errors.js';
import type { Limits } from '../limits.js';

/** Room for the revision and any spacing that a line has and its record doesn't. */
const SLACK = 1024;

/** Windows PowerShell saves redirected output as UTF-16. */
function encodingOf(start: Uint8Array): string {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  return start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8';
}

async function* decoded(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start = Buffer.alloc(0);
  for await (const chunk of bytes) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
    } else if ((start = Buffer.concat([start, chunk])).length >= 2) {
      decoder = new TextDecoder(encodingOf(start));
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : start.toString();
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
      throw invalid(`Line ${number} is not JSON. An export has one JSON object on each line.`);
    }
    yield [value, number];
  }
  for await (const text of decoded(bytes)) {
    const [first = '', ...others] = text.split('\n');
    pending += first;
    for (const next of others) {
      yield* parse(pending);
      pending = next;
    }
    if (pending.length > limits.get('recordBytes') + SLACK)
      throw overLimit('TOO_LARGE', limits, 'recordBytes', `Line ${number + 1} is too long.`);
  }
  yield* parse(pending);
}
