import type { z } from 'zod';
import { choice } from '../../../engine/index.js';

export const UtilitySkillName = choice('UtilitySkill', 'A utility skill. The catalogue describes each.', [
  'APOTHECARY',
  'BURGLARY',
  'COURTIERS_MANNERS',
  'ELDERS_WISDOM',
  'HISTORIAN',
  'HUNTERS_INSTINCTS',
  'INFORMATION_GATHERING',
  'LARCENY',
  'MECHANIC',
  'MERCHANTS_CUNNING',
  'PERFORMANCE',
  'PHYSICIAN',
  'RESEARCH',
  'THUGS_SCOWL',
]);
export type UtilitySkillName = z.infer<typeof UtilitySkillName>;
