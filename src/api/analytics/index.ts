import type { Operation } from '../operation.js';
import { fightAnalytics } from './fights.js';
import { gameNightOperations } from './game-nights.js';
import { rowOperations } from './rows.js';
import { series } from './series.js';
import { solverOperations } from './solver.js';
import { tableAnalytics } from './table.js';

export const analyticsOperations: readonly Operation[] = [
  ...fightAnalytics,
  series,
  ...tableAnalytics,
  ...rowOperations,
  ...gameNightOperations,
  ...solverOperations,
];
