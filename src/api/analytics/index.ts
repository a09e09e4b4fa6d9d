import type { Operation } from '../../campaigns/operations/operation.js';
import { fightAnalytics } from '../../games/diceless/analytics/queries.js';
import { rowOperations } from '../../campaigns/analytics/row-operations.js';
import { series } from '../../campaigns/analytics/series-operation.js';
import { tableAnalytics } from '../../campaigns/analytics/table-operations.js';

export const analyticsOperations: readonly Operation[] = [
  ...fightAnalytics,
  series,
  ...tableAnalytics,
  ...rowOperations,
];
