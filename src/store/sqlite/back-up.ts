import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { createEmpty } from './create-empty.js';
import { flushFully, hasSchema } from './schema.js';

/** Copies one consistent snapshot, without holding up the processes that are writing. */
export async function backUp(path: string, toFile: string): Promise<void> {
  if (!existsSync(path)) throw new Error('there is no such file');
  if (existsSync(toFile)) throw new Error(`${toFile} already exists`);
  await mkdir(dirname(toFile), { recursive: true });

  const draft = `${toFile}.${randomUUID()}.partial`;
  try {
    await createEmpty(draft);
    snapshot(path, draft);
    // Renaming would replace a file that has appeared in the meantime, so claim the name first.
    await createEmpty(toFile);
    await rename(draft, toFile);
  } finally {
    await rm(draft, { force: true });
  }
}

function snapshot(path: string, toFile: string): void {
  const db = new Sqlite(path, { fileMustExist: true });
  try {
    if (!hasSchema(db)) throw new Error('it is empty');
    flushFully(db);
    db.prepare('VACUUM INTO ?').run(toFile);
  } finally {
    db.close();
  }
}
