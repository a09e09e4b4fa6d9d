import { setTimeout as sleep } from 'node:timers/promises';

/** Tries until the check passes, and gives up with its last failure well before Jest would. */
export async function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await check();
    } catch (error) {
      if (attempt === 2000) throw error;
      await sleep(10);
    }
  }
}
