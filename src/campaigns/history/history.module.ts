import { Module } from '@nestjs/common';
import type { Games } from '../games.js';
import type { Topics } from '../operations/operation.js';
import { auditOperations } from './audit-operations.js';
import { narrationOperations } from './narration/operations.js';
import { Rebuilds } from './rebuild.js';
import { rebuildOperation } from './rebuild-operation.js';
import { rewriteOperations } from './rewrites/operations.js';
import { scenesOperation } from './scenes.js';
import { timelineOperations } from './timeline-operations.js';

/** Reading the past, and rewriting it. */
@Module({ providers: [Rebuilds], exports: [Rebuilds] })
export class HistoryModule {
  static operations(games: Games): Topics {
    return {
      Campaigns: [rebuildOperation],
      Timeline: [
        ...timelineOperations,
        scenesOperation,
        ...narrationOperations,
        ...rewriteOperations(games),
        ...auditOperations,
      ],
    };
  }
}
