import {
  type CommandRules,
  DiceEventBook,
  type Draft,
  type EventOf,
  type TableEvent,
  tableEvents,
} from '../../engine/index.js';
import { challengeEvents } from './challenge-events.js';
import { harmEvents } from './harm-events.js';
import { sceneEvents } from './scene-events.js';
import { type HouseRules, type Sheet, table } from './sheet.js';
import type { D10LarpState, Scene } from './state.js';

const kinds = [...challengeEvents, ...harmEvents, ...sceneEvents];

export type D10LarpEvent = EventOf<(typeof kinds)[number]> | TableEvent<'D10Larp', Sheet, HouseRules>;

export type D10LarpDraft = Draft<D10LarpState, D10LarpEvent>;

export type D10LarpCommand<Input extends object> = CommandRules<D10LarpState, D10LarpEvent, Input>;

export const events = new DiceEventBook<D10LarpState, D10LarpEvent>([
  ...tableEvents<'D10Larp', Sheet, HouseRules, Scene>(table),
  ...kinds,
]);
