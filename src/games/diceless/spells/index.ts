import { channeling } from './channeling.js';
import { chaos } from './chaos.js';
import { damage } from './damage.js';
import { divination } from './divination.js';
import { healing } from './healing.js';
import { illusion } from './illusion.js';
import type { MajorSpell } from './major-spell.js';
import type { SpellName } from './names.js';
import { transportation } from './transportation.js';
import { warding } from './warding.js';

export const majorSpells: Readonly<Record<SpellName, MajorSpell>> = {
  CHAOS: chaos,
  DIVINATION: divination,
  DAMAGE: damage,
  HEALING: healing,
  ILLUSION: illusion,
  WARDING: warding,
  TRANSPORTATION: transportation,
  CHANNELING: channeling,
};
