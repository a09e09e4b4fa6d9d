import { writeFile } from 'node:fs/promises';

/** Only its owner may read it: a store holds every campaign's secrets. It fails if the file exists. */
export function createEmpty(file: string): Promise<void> {
  return writeFile(file, '', { flag: 'wx', mode: 0o600 });
}
