import type { Operation } from '../operation.js';
import { fightAnalytics } from './fights.js';
import { rowOperations } from './rows.js';
import { series } from './series.js';
import { tableAnalytics } from './table.js';

export const analyticsOperations: readonly Operation[] = [
  ...fightAnalytics,
  series,
  ...tableAnalytics,
  ...rowOperations,
];
