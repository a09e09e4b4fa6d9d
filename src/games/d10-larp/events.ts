import { DiceEventBook } from '../../engine/dice/dice-event-book.js';
import { tableEvents, type TableEvent } from '../../engine/dice/table-events.js';
import type { Draft } from '../../engine/commands/draft.js';
import type { EventOf } from '../../engine/event-book.js';
import type { CommandRules } from '../../engine/game.js';
import { challengeEvents } from './challenge-events.js';
import { harmEvents } from './harm-events.js';
import { sceneEvents } from './scene-events.js';
import { table, type HouseRules, type Sheet } from './sheet.js';
import type { D10LarpState, Scene } from './state.js';

const kinds = [...challengeEvents, ...harmEvents, ...sceneEvents];

export type D10LarpEvent = EventOf<(typeof kinds)[number]> | TableEvent<'D10Larp', Sheet, HouseRules>;

export type D10LarpDraft = Draft<D10LarpState, D10LarpEvent>;

export type D10LarpCommand<Input extends object> = CommandRules<D10LarpState, D10LarpEvent, Input>;

export const events = new DiceEventBook<D10LarpState, D10LarpEvent>([
  ...tableEvents<'D10Larp', Sheet, HouseRules, Scene>(table),
  ...kinds,
]);
