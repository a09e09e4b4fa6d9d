import type { z } from 'zod';
import { choice } from '../../../engine/index.js';

/** Sheets and events are made of these names, and each spell is made of those, so the list can't come from index.ts. */
export const SpellName = choice('MajorSpell', 'A major spell. The catalogue describes each.', [
  'CHAOS',
  'DIVINATION',
  'DAMAGE',
  'HEALING',
  'ILLUSION',
  'WARDING',
  'TRANSPORTATION',
  'CHANNELING',
]);
export type SpellName = z.infer<typeof SpellName>;
