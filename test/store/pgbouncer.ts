import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/eventually.js';
import { describeWith, PATH, query } from './postgres-cluster.js';

const program = [...PATH, '/usr/sbin'].map((folder) => join(folder, 'pgbouncer')).find(existsSync);

export const describeWithPgBouncer = describeWith('PgBouncer', program);

/** A pooler on a Unix socket beside the cluster's. Its databases `session` and `transaction` pool in those modes. */
export function usePgBouncer(cluster) {
  const address = (database: string) => cluster.address(database).replace(':5432/', ':6432/');
  let child;
  beforeAll(async () => {
    const { folder, owner } = cluster;
    const settings = `[databases]
session = host=${folder} dbname=postgres pool_mode=session
transaction = host=${folder} dbname=postgres pool_mode=transaction pool_size=3
* = host=${folder}
[pgbouncer]
unix_socket_dir = ${folder}
auth_type = trust
auth_file = users.txt
server_round_robin = 1
`;
    writeFileSync(join(folder, 'pgbouncer.ini'), settings);
    writeFileSync(join(folder, 'users.txt'), '"annals" ""\n');
    child = spawn(program, ['pgbouncer.ini'], { ...owner, cwd: folder, stdio: 'ignore' });
    await eventually(() => query(address('session'), 'SELECT'));
  });
  afterAll(() => child.kill('SIGKILL') && once(child, 'exit'));
  return { address };
}
