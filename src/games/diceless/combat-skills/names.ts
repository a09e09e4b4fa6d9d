import type { z } from 'zod';
import { choice } from '../../../engine/index.js';

/** Sheets and events are made of these names, and each skill is made of those, so the list can't come from index.ts. */
export const CombatSkillName = choice('CombatSkill', 'A combat skill. The catalogue describes each.', [
  'ACROBATICS',
  'COVER_UP',
  'DISARMING',
  'DISENGAGE',
  'DIRTY_TRICK',
  'ESCAPE_ARTIST',
  'INITIATIVE',
  'INTERRUPTION',
  'LONGER_REACH',
  'MEASURED_ADVANCE',
  'SHIELD_SLAM',
  'RAGE',
  'VIGILANCE',
]);
export type CombatSkillName = z.infer<typeof CombatSkillName>;
