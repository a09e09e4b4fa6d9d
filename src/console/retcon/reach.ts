import { useQueries } from '@tanstack/react-query';
import { request } from '../api/client.js';
import type { Values } from '../forms/layouts.js';
import { isSame, isValues } from '../forms/values.js';
import { graphql } from '../generated/gql.js';
import { useCampaign } from '../session/campaign.js';
import type { Step } from './draft.js';

/* Which of the entries that are there a draft's steps edit. */

const PositionOfEntry = graphql(`
  query PositionOfEntry($entry: ID!) {
    campaign {
      seek(at: $entry) {
        position
      }
    }
  }
`);

const REPLACING = ['amend', 'strike', 'move'] as const;

/** An entry, or a stretch of them. */
interface Stretch {
  readonly first: string;
  readonly last: string;
}

interface Reach extends Stretch {
  readonly action: (typeof REPLACING)[number];
  readonly edit: Values;
}

export type Positions = ReadonlyMap<string, number | undefined>;

const reachesOf = ({ edits }: Step): Reach[] =>
  edits.flatMap((kinds) =>
    REPLACING.flatMap((action) => {
      const edit = kinds[action];
      if (!isValues(edit) || typeof edit.entry !== 'string') return [];
      return { action, edit, first: edit.entry, last: typeof edit.through === 'string' ? edit.through : edit.entry };
    }),
  );

/** Ids tell nothing of order, so where there is a stretch this asks where the edits lie, and a run of other entries. */
export function usePositions(steps: readonly Step[], run: readonly string[] = []): Positions {
  const { token } = useCampaign();
  const reaches = steps.flatMap(reachesOf);
  const ends = new Set([...run.slice(0, 1), ...reaches.flatMap(({ first, last }) => [first, last])]);
  const asked = reaches.some(({ first, last }) => first !== last) ? [...ends] : [];
  const answers = useQueries({
    queries: asked.map((entry) => ({
      queryKey: [token, 'position', entry],
      queryFn: () => request(token, PositionOfEntry, { entry }),
      gcTime: 0,
    })),
  });
  const positions = new Map(asked.map((entry, index) => [entry, answers[index]?.data?.campaign.seek?.position]));
  const start = positions.get(run[0] ?? '');
  // Only GMs have drafts, and their positions have no gaps.
  if (start !== undefined) run.forEach((entry, index) => positions.set(entry, start + index));
  return positions;
}

function overlap(one: Stretch, other: Stretch, positions: Positions): boolean {
  const at = (entry: string): number => positions.get(entry) ?? NaN;
  const shareAnEnd = [one.first, one.last].some((end) => end === other.first || end === other.last);
  return shareAnEnd || (at(one.first) <= at(other.last) && at(other.first) <= at(one.last));
}

/** What the steps do to an entry, if anything. Without positions, a stretch is known only by its ends. */
export const editOn = (entry: string, steps: readonly Step[], positions: Positions = new Map()): Reach | undefined =>
  steps.flatMap(reachesOf).find((reach) => overlap(reach, { first: entry, last: entry }, positions));

/** An entry can be edited only once in a retcon, so the later step takes the place of the earlier. */
export const supersedes = (later: Step, earlier: Step, positions: Positions): boolean =>
  !later.isRehearsed &&
  (isSame(later.edits, earlier.edits) ||
    reachesOf(later).some((one) => reachesOf(earlier).some((other) => overlap(one, other, positions))));
