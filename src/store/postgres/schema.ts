import type { Pool } from 'pg';
import { checkSchemaVersion } from '../store.js';

const VERSION = 1;

// The lock makes instances that start together take turns. A deleted stream's revision counts the records that are
// still to be swept. Data is text, since jsonb would alter it.
const CREATE_IF_NEW = `
  DO $$ BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('annals_schema'));
    IF EXISTS (SELECT FROM pg_tables WHERE tablename = 'annals_schema' AND schemaname = current_schema()) THEN
      RETURN;
    END IF;
    CREATE TABLE annals_schema AS SELECT ${VERSION} AS version;
    CREATE TABLE annals_streams (
      key      bigint  GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
      name     text    NOT NULL UNIQUE,
      revision integer NOT NULL,
      deleted  boolean NOT NULL DEFAULT false
    );
    CREATE TABLE annals_records (
      stream   bigint  NOT NULL,
      revision integer NOT NULL,
      id       text    NOT NULL,
      data     text    NOT NULL,
      PRIMARY KEY (stream, revision)
    );
  END $$`;

/** Makes a database ready for use. It is safe to repeat, and to run in several processes at once. */
export async function prepareDatabase(pool: Pool): Promise<void> {
  const settings = await pool.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = String(settings.rows[0]?.server_encoding);
  if (encoding !== 'UTF8') throw new Error(`its encoding is ${encoding}, and must be UTF8`);

  await pool.query(CREATE_IF_NEW);
  const schema = await pool.query<{ version: number }>('SELECT version FROM annals_schema');
  checkSchemaVersion(schema.rows[0]?.version, VERSION);
}
