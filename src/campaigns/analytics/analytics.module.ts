import { Module } from '@nestjs/common';
import type { Games } from '../games.js';
import type { Topics } from '../operations/operation.js';
import { queriesOf } from './game-queries.js';
import { rowOperations } from './row-operations.js';
import { Searches } from './searches.js';
import { series } from './series-operation.js';
import { spans } from './spans-operation.js';
import { tableAnalytics } from './table-operations.js';

/** Figures, and the reads that each game declares for itself. */
@Module({ providers: [Searches], exports: [Searches] })
export class AnalyticsModule {
  static operations(games: Games): Topics {
    return { State: games.all.flatMap(queriesOf), Analytics: [series, spans, ...tableAnalytics, ...rowOperations] };
  }
}
