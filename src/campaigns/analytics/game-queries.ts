import { found } from '../../engine/commands/found.js';
import { refusalBy } from '../../engine/commands/refusal.js';
import { ServiceError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import type { PageRequest } from '../../engine/queries/page.js';
import type { Table } from '../../engine/queries/query.js';
import { playedId } from '../../engine/timeline/entry-id.js';
import { play } from '../../engine/timeline/resolve.js';
import { campaignQuery, type Operation, serviceOperation } from '../operations/operation.js';
import { paginateList } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';
import { yieldToOthers } from '../yield-to-others.js';
import { analyse } from './analysis.js';
import { castOf, scopeOf } from './question.js';
import { Searches } from './searches.js';

export function tableOf<State>(reading: Reading<State>, searches: Searches): Table<State> {
  const { state, sight, revision, access } = reading;
  return {
    state,
    sight,
    limits: access.campaign.host.limits,
    character: (id) => found(reading.character(id), 'character', id),
    objectionTo(command) {
      const stamp = { id: playedId(revision + 1), author: sight.viewer.id, time: '' };
      const refusal = refusalBy(() => play(reading.game, state, command, sight.viewer, stamp));
      return refusal && { rule: refusal.rule, message: refusal.message };
    },
    page: <Item>(request: PageRequest, items: readonly Item[], view = (item: Item): unknown => item) =>
      paginateList(request, revision, items, view),
    count: (statistic, inquiry) => analyse(reading, statistic, inquiry),
    scopeOf: (inquiry) => scopeOf(reading, inquiry),
    castOf: (inquiry) => castOf(reading, inquiry),
    search: (work) => searches.run(access.campaign, work),
    pause: yieldToOthers,
  };
}

/** The reads that a game declares, as operations. */
export const queriesOf = (game: Game): Operation[] =>
  game.queries.map((query) =>
    query.scope === 'service'
      ? serviceOperation('query', { ...query, run: (input, { campaigns }) => query.run(input, campaigns.host.limits) })
      : campaignQuery({
          ...query,
          inject: Searches,
          run(reading, input, searches) {
            if (reading.game.id !== game.id)
              throw new ServiceError('NOT_FOUND', `Only a ${game.id} campaign has that.`);
            return query.run(tableOf(reading, searches), input);
          },
        }),
  );
