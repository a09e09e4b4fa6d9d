import { EventBook } from '../../engine/index.js';
import { type DicelessEvent, playEvents } from './events.js';
import { definitionEvents } from './homebrew/definition-events.js';
import type { DicelessState } from './state.js';
import { storyteller } from './story/storyteller.js';

export const dicelessEvents = new EventBook<DicelessState, DicelessEvent>(
  [...playEvents, ...definitionEvents],
  storyteller,
);
