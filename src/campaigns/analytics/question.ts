import { type Inquiry, Scope } from '../../engine/analytics/scope.js';
import { invalid, notFound } from '../../engine/errors.js';
import { nightNamed } from '../play/nights.js';
import type { Reading } from '../reading/reading.js';

export const isFirstPlayed = ({ telling }: Inquiry): boolean => telling === 'AS_FIRST_PLAYED';

/** Refuses a filter that names what isn't there, which is likelier a slip than a wish for an empty answer. */
export function scopeOf(reading: Reading, question: Inquiry): Scope {
  const { game, state, sight } = reading;
  const { character, fight, gameNight, sinceMinute, untilMinute } = question;
  if (!game.clock && (sinceMinute ?? untilMinute) !== undefined)
    throw invalid('This game keeps no clock.', sinceMinute === undefined ? 'untilMinute' : 'sinceMinute');
  if (gameNight !== undefined) nightNamed(reading, gameNight);
  // What was first played may have been struck since.
  if (!isFirstPlayed(question)) {
    if (character !== undefined && !(game.identify(state, character) && sight.knowsOf(character)))
      throw notFound('character', character, 'character');
    if (fight !== undefined && !game.fights?.find(state, fight)) throw notFound('fight', fight, 'fight');
  }
  return new Scope(question, (id) => game.identify(state, id)?.kind);
}

/** Two questions with the same key count the same things for the same viewer. */
export function keyOf({ sight }: Reading, question: Inquiry): string {
  const { character, kind, fight, gameNight, sparring, since, until, sinceMinute, untilMinute } = question;
  const filter = [character, kind, fight, gameNight, sparring, since, until, sinceMinute, untilMinute];
  return JSON.stringify([sight.key, filter]);
}

/** The characters whom a question is about and the viewer knows of, oldest first. */
export function castOf(reading: Reading, question: Inquiry): string[] {
  const { game, state, sight } = reading;
  const scope = scopeOf(reading, question);
  const fighters =
    question.fight === undefined ? undefined : (game.fights?.find(state, question.fight)?.fighters ?? []);
  return [...game.cast(state)]
    .map(({ id }) => id)
    .filter((id) => sight.knowsOf(id) && scope.includes(id) && (fighters?.includes(id) ?? true));
}
