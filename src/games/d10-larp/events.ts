import type { Draft, EventIn, GameCommand } from '../../engine/index.js';
import { challengeEvents } from './challenge-events.js';
import { harmEvents } from './harm-events.js';
import { sceneEvents } from './scene-events.js';
import type { D10LarpState } from './state.js';
import { statedEvents } from './stated-events.js';

export const events = [...challengeEvents, ...harmEvents, ...sceneEvents, ...statedEvents];

export type D10LarpEvent = EventIn<typeof events>;

export type D10LarpDraft = Draft<D10LarpState, D10LarpEvent>;

export type D10LarpCommand<Input extends object> = GameCommand<D10LarpState, typeof events, Input>;
