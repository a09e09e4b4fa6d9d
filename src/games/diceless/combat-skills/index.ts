import { acrobatics } from './acrobatics.js';
import type { CombatSkill } from './combat-skill.js';
import { coverUp } from './cover-up.js';
import { dirtyTrick } from './dirty-trick.js';
import { disarming } from './disarming.js';
import { disengage } from './disengage.js';
import { escapeArtist } from './escape-artist.js';
import { initiative } from './initiative.js';
import { interruption } from './interruption.js';
import { longerReach } from './longer-reach.js';
import { measuredAdvance } from './measured-advance.js';
import type { CombatSkillName } from './names.js';
import { rage } from './rage.js';
import { shieldSlam } from './shield-slam.js';
import { vigilance } from './vigilance.js';

export const combatSkills: Readonly<Record<CombatSkillName, CombatSkill>> = {
  ACROBATICS: acrobatics,
  COVER_UP: coverUp,
  DISARMING: disarming,
  DISENGAGE: disengage,
  DIRTY_TRICK: dirtyTrick,
  ESCAPE_ARTIST: escapeArtist,
  INITIATIVE: initiative,
  INTERRUPTION: interruption,
  LONGER_REACH: longerReach,
  MEASURED_ADVANCE: measuredAdvance,
  SHIELD_SLAM: shieldSlam,
  RAGE: rage,
  VIGILANCE: vigilance,
};
