import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

export const PATH = (process.env.PATH ?? '').split(delimiter);

const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
const bin = [...PATH, ...versions.map((version) => join(DEBIAN, version, 'bin'))].find((folder) =>
  ['initdb', 'pg_ctl', 'pg_basebackup', 'postgres'].every((program) => existsSync(join(folder, program))),
);

/** Like `describe`, but if a program was not found it fails in CI, and elsewhere skips and says so. */
export const describeWith = (program: string, found?: string) => (name: string, tests: () => void) => {
  if (found) return describe(name, tests);
  if (process.env.CI === 'true') throw new Error(`${program} is not installed, and CI must test it.`);
  process.stderr.write(`Skipping "${name}": ${program} is not installed.\n`);
  describe.skip(name, tests);
};

export const describeWithPostgres = describeWith('PostgreSQL', bin);

/** Gives a cluster that runs from before the first test until after the last. */
export function useCluster() {
  const cluster = new PostgresCluster();
  beforeAll(() => cluster.create());
  afterAll(() => cluster.destroy());
  return cluster;
}

/** A private server in a temporary folder, which listens only on a Unix socket there. */
class PostgresCluster {
  folder = '';
  owner: { uid?: number; gid?: number } = {};
  private databases = 0;

  async create() {
    this.folder = mkdtempSync(join(tmpdir(), 'annals-pg-'));
    // PostgreSQL refuses to run as root.
    if (process.getuid?.() === 0) {
      const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
      this.owner = { uid, gid };
      chownSync(this.folder, uid, gid);
    }
    await this.run('initdb', '--username=annals', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
    await this.start();
  }

  async start() {
    const options = `-c listen_addresses= -c unix_socket_directories='${this.folder}' -c port=5432`;
    await this.run('pg_ctl', 'start', '--wait', '--log=server.log', `--options=${options}`);
  }

  /** An immediate stop is a crash: the server recovers from its log when it starts again. */
  async stop(mode: 'fast' | 'immediate' = 'fast') {
    await this.run('pg_ctl', 'stop', '--wait', `--mode=${mode}`);
  }

  async restart(mode?: 'fast' | 'immediate') {
    await this.stop(mode);
    await this.start();
  }

  /** Makes a replica, which gets none of the writes that follow. */
  async replicate() {
    const options = ['--username=annals', '--checkpoint=fast', '--no-sync', '--write-recovery-conf'];
    await this.run('pg_basebackup', `--pgdata=${join(this.folder, 'replica')}`, `--host=${this.folder}`, ...options);
  }

  /** Loses the primary, and starts the replica at its address, as a standby until it is promoted. */
  async failOver() {
    await this.stop('immediate');
    rmSync(join(this.folder, 'data'), { recursive: true });
    renameSync(join(this.folder, 'replica'), join(this.folder, 'data'));
    await this.start();
  }

  async promote() {
    await this.run('pg_ctl', 'promote', '--wait');
  }

  async destroy() {
    if (existsSync(join(this.folder, 'data', 'postmaster.pid'))) await this.stop('immediate');
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Makes an empty database, and gives its address. */
  async newDatabase(options = '') {
    const name = `test_${++this.databases}`;
    await query(this.address('postgres'), `CREATE DATABASE ${name} ${options}`);
    return this.address(name);
  }

  address(database: string) {
    return `postgres://annals@${encodeURIComponent(this.folder)}:5432/${database}`;
  }

  private run(program: string, ...args: string[]) {
    const options = { ...this.owner, cwd: this.folder };
    return promisify(execFile)(join(bin ?? '', program), ['--pgdata', join(this.folder, 'data'), ...args], options);
  }
}

/** Runs SQL on a connection of its own. */
export async function query(address: string, sql: string) {
  const client = new pg.Client(address);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}
