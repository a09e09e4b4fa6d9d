import { eventsFor } from '../../engine/index.js';
import type { RuleId } from './catalogue/rule-id.js';
import type { DicelessState } from './state.js';

export const defineEvent = eventsFor<DicelessState, RuleId>();
