import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const built = (file: string) => JSON.stringify(pathToFileURL(resolve('dist/store', file)));

const SCRIPT = `
  import { writeSync } from 'node:fs';
  import { RevisionConflict } from ${built('event-log.js')};
  import { openLog } from ${built('open-log.js')};

  const [address, stream, count] = process.argv.slice(1);
  const log = await openLog(address, { timeoutMs: 20_000 });
  for (let written = 0; written < Number(count); ) {
    const id = crypto.randomUUID();
    try {
      await log.append(stream, await log.head(stream), [{ id, data: '{}' }]);
      writeSync(1, id + '\\n');
      written++;
    } catch (error) {
      if (!(error instanceof RevisionConflict)) throw error;
    }
  }
  await log.close();
`;

/** Starts a process that appends records one at a time through the built log, and reports each that is acknowledged. */
export function startWriter(address: string, stream: string, count: number) {
  const args = ['--input-type=module', '--eval', SCRIPT, address, stream, String(count)];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'], timeout: 50_000 });
  const acknowledged: string[] = [];
  createInterface(child.stdout).on('line', (id) => acknowledged.push(id));
  const exitCode = once(child, 'close').then(([code]) => code);
  return { acknowledged, exitCode, kill: () => child.kill('SIGKILL') };
}
