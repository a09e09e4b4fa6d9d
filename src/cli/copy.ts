import { messageOf } from '../engine/errors.js';
import { counted } from '../engine/wording.js';
import { copyStream } from '../store/copy-stream.js';
import { type EventLog, StoreUnavailable } from '../store/event-log.js';
import { describeStore } from '../store/open-log.js';
import { openStore, requireStore } from './open-campaigns.js';
import type { StoreSettings } from './settings.js';

async function copyAll(from: EventLog, to: EventLog): Promise<string> {
  const ids = new Set(await from.list());
  let [records, failed] = [0, 0];
  for (const id of ids) {
    try {
      records += await copyStream(from, to, id);
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      console.error(`Campaign ${id} was not copied: ${messageOf(error).replace(/\.$/, '')}.`);
      process.exitCode = 1;
      failed++;
    }
  }
  // It may have been deleted since an earlier run, or be the target's own. Only the operator knows.
  for (const id of await to.list()) if (!ids.has(id)) console.error(`Campaign ${id} is only in the target, and stays.`);
  return `Copied ${counted(records, 'record')} of ${counted(ids.size - failed, 'campaign')}`;
}

export async function copy(target: string, settings: StoreSettings): Promise<void> {
  const { store } = settings;
  requireStore(settings);
  const from = await openStore(settings);
  try {
    const to = await openStore({ ...settings, store: target });
    const done = await copyAll(from, to).finally(() => to.close());
    console.log(`${done} from ${describeStore(store)} to ${describeStore(target)}.`);
  } finally {
    await from.close();
  }
}
