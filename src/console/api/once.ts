import { ApiError, hasCode, isPassing } from './client.js';
import { pause } from './paced.js';

/** `randomUUID` is missing on plain HTTP, which is how phones reach a GM's laptop. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

const PAUSES_MS = [500, 1500];

const IN_DOUBT = 'No answer came, so this may or may not have gone through. Try again: it will count only once.';
const LANDED =
  'What you sent before the connection dropped did go through, so this was held back. Send it again if you still want it.';

/** The idempotency key of each token's next write. */
const keys = new Map<string, string>();

/** The keys whose last write had no answer. */
const doubted = new Set<string>();

export const isInDoubt = (key: string): boolean => doubted.has(key);

/**
 * Makes a write take effect once, however often its button is pressed. A key is kept until the service is known to have
 * spent it, so the same write gets its first answer, and one that was changed meanwhile is not made on top of the first.
 * A token's writes must take turns.
 */
export async function once<Result>(token: string, write: (key: string) => Promise<Result>): Promise<Result> {
  const key = keys.get(token) ?? newKey();
  keys.set(token, key);
  doubted.delete(key);
  try {
    const result = await persistently(() => write(key));
    keys.delete(token);
    return result;
  } catch (error) {
    if (isPassing(error)) {
      doubted.add(key);
      throw new ApiError({ code: 'UNREACHABLE', message: IN_DOUBT });
    }
    if (!hasCode(error, 'IDEMPOTENCY_KEY_REUSED')) throw error;
    keys.delete(token);
    throw new ApiError({ code: 'IDEMPOTENCY_KEY_REUSED', message: LANDED });
  }
}

async function persistently<Result>(send: () => Promise<Result>): Promise<Result> {
  for (const ms of PAUSES_MS) {
    try {
      return await send();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await pause(ms);
    }
  }
  return send();
}
