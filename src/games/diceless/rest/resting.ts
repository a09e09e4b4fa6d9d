import { restoreSanity } from '../character/sanity.js';
import { heal, newestFirst } from '../character/wounds.js';
import type { DicelessDraft } from '../command.js';
import { HOUR } from './clock.js';

const RESTORES_SANITY = 4 * HOUR;
export const A_NIGHT = 8 * HOUR;

const rule = 'clock.rest';

/** What a rest of so many minutes gives, once they have passed. */
export function refresh(draft: DicelessDraft, id: string, minutes: number): void {
  const bruises = newestFirst(draft.state.characters.get(id), ['BLUNT']);
  if (minutes >= RESTORES_SANITY) restoreSanity(draft, id, rule);
  if (minutes >= A_NIGHT) heal(draft, id, bruises, { rule, remedy: 'REST' });
}

export function finishRestIfDue(draft: DicelessDraft, character: string): void {
  const { rest } = draft.state.characters.get(character);
  if (!rest || rest.endsAt > draft.state.clock) return;
  draft.emit({ type: 'RestEnded', rule, character, isBrokenOff: false });
  draft.emit({ type: 'CharacterRested', rule, character, minutes: rest.minutes });
  refresh(draft, character, rest.minutes);
}

/** A rest that is broken off gives nothing. */
export function breakOffRest(draft: DicelessDraft, character: string): void {
  if (draft.state.characters.get(character).rest) draft.emit({ type: 'RestEnded', rule, character, isBrokenOff: true });
}
