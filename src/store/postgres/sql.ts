import { DELETED, PAGE_BYTES, SWEEP_RECORDS } from '../store.js';

// Each operation is one statement, and so atomic: a client that vanishes leaves no transaction open.

/** The size of the rows before this one in a page. It is found without loading any large value. */
const bytesBefore = (order: string): string => `sum(octet_length(data)) OVER (ORDER BY ${order}) - octet_length(data)`;

/** The id of a record of the row of `annals_streams` at hand. */
const idAt = (revision: string): string =>
  `(SELECT id FROM annals_records WHERE stream = key AND revision = ${revision})`;

/** Rivals queue for the stream's row, and all but the first then find that it has moved, and insert nothing. */
export const APPEND = `
  WITH started AS (
    INSERT INTO annals_streams (name, revision) SELECT $1, $3::integer WHERE $2 = 0 AND $5::text IS NULL
    ON CONFLICT (name) DO NOTHING RETURNING key
  ), advanced AS (
    UPDATE annals_streams SET revision = revision + $3
    WHERE name = $1 AND revision = $2 AND NOT deleted AND ($5 IS NULL OR $5 = ${idAt('$2')}) RETURNING key
  )
  INSERT INTO annals_records (stream, revision, id, data)
  SELECT key, $2 + ordinality, id, data
  FROM (TABLE started UNION ALL TABLE advanced) AS claimed,
       ROWS FROM (json_to_recordset($4) AS (id text, data text)) WITH ORDINALITY AS batch`;

export const READ = `
  SELECT revision, id, data FROM (
    SELECT revision, id, data, ${bytesBefore('revision')} AS before FROM annals_records
    WHERE stream = (
        SELECT key FROM annals_streams WHERE name = $1 AND NOT deleted AND ($5::text IS NULL OR $5 = ${idAt('$4')})
      )
      AND revision > $2::bigint AND revision <= $2::bigint + $3
  ) AS page
  WHERE before < ${PAGE_BYTES} ORDER BY revision`;

const POSITION = `CASE WHEN deleted THEN ${DELETED} ELSE revision END AS position`;

export const HEAD = `SELECT ${POSITION}, ${idAt('$2')} AS id FROM annals_streams WHERE name = $1`;

export const POSITIONS = `SELECT name, ${POSITION} FROM annals_streams WHERE name = ANY ($1)`;

export const LIST = 'SELECT name FROM annals_streams WHERE NOT deleted ORDER BY key';

export const TOMBSTONE = `
  INSERT INTO annals_streams (name, revision, deleted) VALUES ($1, 0, true)
  ON CONFLICT (name) DO UPDATE SET deleted = true`;

/** Both ends of each range are given, so that no plan can scan the rest of the stream, or what is already swept. */
const doomedAfter = (revision: string): string =>
  `stream = (SELECT key FROM doomed) AND revision > ${revision} AND revision <= (SELECT head FROM doomed)`;

/** Removes the last page of one deleted stream. */
export const SWEEP = `
  WITH doomed AS (
    SELECT key, revision AS head FROM annals_streams WHERE deleted AND revision > 0 LIMIT 1 FOR UPDATE
  ), tail AS (
    SELECT revision, ${bytesBefore('revision DESC')} AS before FROM annals_records
    WHERE ${doomedAfter(`(SELECT head - ${SWEEP_RECORDS} FROM doomed)`)}
  ), kept AS (
    SELECT coalesce(min(revision) - 1, 0) FROM tail WHERE before < ${PAGE_BYTES}
  ), removed AS (
    DELETE FROM annals_records WHERE ${doomedAfter('(TABLE kept)')}
  )
  UPDATE annals_streams SET revision = (TABLE kept) WHERE key = (SELECT key FROM doomed)`;

export const LISTEN = 'LISTEN annals';

export const NOTIFY = `SELECT pg_notify('annals', stream) FROM unnest($1::text[]) AS stream`;
