import type { Sight } from '../secrets/sight.js';
import { placeOf } from './entry-id.js';

/** A sight of a timeline's end, turned on one of its entries. Of two that share a place, either counts as the earlier. */
export const sightOfEntry = (sight: Sight, id: string): Sight =>
  sight.isGm ? sight : sight.ofEarlier((other) => other !== id && placeOf(id) <= placeOf(other));
