import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The built bin. `npm test` builds it first. */
const BIN = join(process.cwd(), 'dist/main.js');

/** Whatever settings the developer has exported are not the tests'. */
const cleanEnv = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('ANNALS_')));

const running = new Set();
const folders = [];

afterAll(() => {
  for (const child of running) child.kill('SIGKILL');
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'annals-'));
  folders.push(folder);
  return folder;
}

export const scratchStore = () => `sqlite:${scratchFolder()}/annals.db`;

/** Runs a command of the bin to its end. */
export function annals(args, { env = {}, input = '' } = {}) {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [BIN, ...args],
      { env: { ...cleanEnv(), ...env }, maxBuffer: Infinity },
      (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** Runs `annals serve` as a process of its own, on a free loopback port, until it has printed where it is. */
export async function serve(store, args = []) {
  const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--store', store, ...args], {
    env: { ...cleanEnv(), ANNALS_RATE_LIMIT: '0' },
  });
  running.add(child);
  const exited = once(child, 'exit').finally(() => running.delete(child));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const url = await new Promise((resolve, reject) => {
    child.stdout.on(
      'data',
      () => /is at (http:\S+\d)/.test(output.stdout) && resolve(/is at (http:\S+\d)/.exec(output.stdout)[1]),
    );
    exited.then(() => reject(new Error(`The service ended: ${output.stderr}`)));
  });
  return {
    url,
    output,
    pid: child.pid,
    /** Gives its exit code. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
