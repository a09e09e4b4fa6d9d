import { request } from '../api/client.js';
import { graphql } from '../generated/gql.js';

const LatestChanges = graphql(`
  query LatestChanges {
    campaign {
      audit(last: 10, kinds: [PLAY, UNDO, REWIND, RETCON, REVERT]) {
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
      }
    }
  }
`);

/** The retcon that was the last thing done, if one was. Play that has been undone again doesn't count. */
export async function lastRetcon(token: string): Promise<{ id: string; reason: string } | undefined> {
  const rows = (await request(token, LatestChanges, {})).campaign.audit?.nodes ?? [];
  const index = rows.findLastIndex(({ retcon }) => retcon !== null);
  const [last, since] = [rows[index], rows.slice(index + 1)];
  const wasPlayedSince = ({ id }: { id: string }): boolean => since.some(({ entryId }) => entryId === id);
  const isLast = since.every(
    ({ entry, tookBack }) => entry === null && (tookBack?.entries ?? []).every(wasPlayedSince),
  );
  return last?.retcon && isLast ? { id: last.retcon, reason: last.reason ?? '' } : undefined;
}
