import { type EventOf, spokenEvents } from '../../engine/index.js';
import type { RuleId } from './catalogue/rule-id.js';
import { sanityEvents } from './character/sanity-events.js';
import { sheetEvents } from './character/sheet-events.js';
import { woundEvents } from './character/wound-events.js';
import { duelEvents } from './duels/events.js';
import { effectEvents } from './effects/events.js';
import { combatEvents } from './fight/combat-events.js';
import { fightEvents } from './fight/fight-events.js';
import { moveEvents } from './fight/move-events.js';
import type { DefinitionEvent } from './homebrew/definitions.js';
import { homebrewEvents } from './homebrew/events.js';
import { clockEvents } from './rest/events.js';
import { rulingEvents } from './rulings/events.js';
import { spellEvents } from './spells/events.js';
import type { DicelessState } from './state.js';
import { utilityEvents } from './utility-skills/events.js';

/** The events of play. Those of definitions are made from these, and join them in the event book. */
export const playEvents = [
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
  ...homebrewEvents,
  ...spokenEvents<DicelessState, RuleId>(),
];

export type DicelessEvent = EventOf<(typeof playEvents)[number]> | DefinitionEvent;
