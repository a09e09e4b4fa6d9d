import { StoreTimedOut } from './event-log.js';

/** Errors from Node and from native drivers can belong to another realm, where `instanceof` is no help. */
function field(error: unknown, name: 'code' | 'message'): string {
  const value: unknown = Reflect.get(Object(error), name);
  return typeof value === 'string' ? value : '';
}

export function codeOf(error: unknown): string {
  return field(error, 'code');
}

/** What went wrong, in one line. A connection refused at several addresses has a code but no message. */
export function causeOf(error: unknown): string {
  return (field(error, 'message') || codeOf(error) || String(error)).replace(/\s+/g, ' ').trim();
}

/** Stops waiting for the work after a time. The work itself goes on, so its outcome is unknown. */
export function within<T>(timeoutMs: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new StoreTimedOut(`no answer within ${timeoutMs} ms`));
    }, timeoutMs);
    void work.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}
