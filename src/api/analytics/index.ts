import { rowOperations } from '../../campaigns/analytics/row-operations.js';
import { series } from '../../campaigns/analytics/series-operation.js';
import { tableAnalytics } from '../../campaigns/analytics/table-operations.js';
import type { Operation } from '../../campaigns/operations/operation.js';

export const analyticsOperations: readonly Operation[] = [series, ...tableAnalytics, ...rowOperations];
