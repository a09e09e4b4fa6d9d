import { queriesFor } from '../../engine/index.js';
import type { DicelessState } from './state.js';

export const defineQuery = queriesFor<DicelessState>();
