import { request } from '../api/client.js';
import { backwards } from '../api/pages.js';
import { graphql } from '../generated/gql.js';
import type { LatestChangesQuery } from '../generated/graphql.js';

const LatestChanges = graphql(`
  query LatestChanges($before: String) {
    campaign {
      audit(last: 25, before: $before, kinds: [PLAY, UNDO, REWIND, RETCON, REVERT]) {
        nodes {
          retcon
          reason
          entryId
          entry {
            id
          }
          tookBack {
            entries {
              id
            }
          }
        }
        pageInfo {
          ...Older
        }
      }
    }
  }
`);

type Row = NonNullable<LatestChangesQuery['campaign']['audit']>['nodes'][number];

/** The audit back to a retcon, or to play that still stands. */
async function latestRows(token: string): Promise<Row[]> {
  const pages = backwards(async (before) => (await request(token, LatestChanges, { before })).campaign.audit);
  const rows: Row[] = [];
  for await (const { nodes } of pages) {
    rows.unshift(...nodes);
    if (nodes.some(({ retcon, entry }) => retcon !== null || entry !== null)) break;
  }
  return rows;
}

/** The retcon that was the last thing done, if one was. Play that has been undone again doesn't count. */
export async function lastRetcon(token: string): Promise<{ id: string; reason: string } | undefined> {
  const rows = await latestRows(token);
  const index = rows.findLastIndex(({ retcon }) => retcon !== null);
  const [last, since] = [rows[index], rows.slice(index + 1)];
  const wasPlayedSince = ({ id }: { id: string }): boolean => since.some(({ entryId }) => entryId === id);
  const isLast = since.every(
    ({ entry, tookBack }) => entry === null && (tookBack?.entries ?? []).every(wasPlayedSince),
  );
  return last?.retcon && isLast ? { id: last.retcon, reason: last.reason ?? '' } : undefined;
}
