import { EventBook, type EventOf, spokenEvents } from '../../engine/index.js';
import type { RuleId } from './catalogue/rule-id.js';
import { sanityEvents } from './character/sanity-events.js';
import { sheetEvents } from './character/sheet-events.js';
import { woundEvents } from './character/wound-events.js';
import { duelEvents } from './duels/events.js';
import { effectEvents } from './effects/events.js';
import { combatEvents } from './fight/combat-events.js';
import { fightEvents } from './fight/fight-events.js';
import { moveEvents } from './fight/move-events.js';
import { clockEvents } from './rest/events.js';
import { rulingEvents } from './rulings/events.js';
import { spellEvents } from './spells/events.js';
import type { DicelessState } from './state.js';
import { utilityEvents } from './utility-skills/events.js';

const kinds = [
  ...sheetEvents,
  ...woundEvents,
  ...sanityEvents,
  ...fightEvents,
  ...moveEvents,
  ...combatEvents,
  ...duelEvents,
  ...spellEvents,
  ...effectEvents,
  ...utilityEvents,
  ...clockEvents,
  ...rulingEvents,
  ...spokenEvents<DicelessState, RuleId>(),
];

export type DicelessEvent = EventOf<(typeof kinds)[number]>;

export const dicelessEvents = new EventBook<DicelessState, DicelessEvent>(kinds);
