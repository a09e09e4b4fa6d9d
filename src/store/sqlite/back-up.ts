import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { createEmpty } from './create-empty.js';
import { openDatabase } from './database.js';
import { flushFully, hasSchema } from './schema.js';

const LOCK_TIMEOUT_MS = 5000;

/** Copies the store as it is at one moment, without holding up the processes that are writing. */
export async function backUp(path: string, toFile: string): Promise<void> {
  if (!existsSync(path)) throw new Error('there is no such file');
  if (existsSync(toFile)) throw new Error(`${toFile} already exists`);
  await mkdir(dirname(toFile), { recursive: true });

  const draft = `${toFile}.${randomUUID()}.partial`;
  try {
    await createEmpty(draft);
    copy(path, draft);
    // Renaming would replace a file that has appeared in the meantime, so claim the name first.
    await createEmpty(toFile);
    await rename(draft, toFile);
  } finally {
    await rm(draft, { force: true });
  }
}

function copy(path: string, toFile: string): void {
  const db = openDatabase(path, LOCK_TIMEOUT_MS);
  try {
    if (!hasSchema(db)) throw new Error('it is empty');
    flushFully(db);
    db.prepare('VACUUM INTO ?').run(resolve(toFile));
  } finally {
    db.close();
  }
}
