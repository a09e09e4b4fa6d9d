import { ServiceError } from '../../engine/errors.js';
import type { Reading } from '../../campaigns/reading/reading.js';
import { diceless } from './diceless.js';
import type { DicelessState } from './state.js';

export function ofDiceless(reading: Reading): Reading<DicelessState> {
  if (reading.plays(diceless)) return reading;
  throw new ServiceError('NOT_FOUND', 'Only a campaign of the diceless game has that.');
}
