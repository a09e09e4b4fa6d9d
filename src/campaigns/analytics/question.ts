import { Scope, type Filter } from '../../engine/analytics/scope.js';
import { noSuch } from '../../engine/commands/refusal.js';
import { invalid } from '../../engine/errors.js';
import { nightsOf } from '../play/nights.js';
import type { Reading } from '../reading/reading.js';

export interface Question extends Filter {
  readonly telling?: 'AS_CORRECTED' | 'AS_FIRST_PLAYED';
  /** The entry at which the reading's timeline was cut. */
  readonly at?: string;
}

export const isFirstPlayed = ({ telling }: Question): boolean => telling === 'AS_FIRST_PLAYED';

/** Refuses a filter that names what isn't there, which is likelier a slip than a wish for an empty answer. */
export function scopeOf(reading: Reading, question: Question): Scope {
  const { ruleset, state, sight } = reading;
  const { character, fight, gameNight, sinceMinute, untilMinute } = question;
  if (!ruleset.clock && (sinceMinute ?? untilMinute) !== undefined)
    throw invalid('This game keeps no clock.', sinceMinute === undefined ? 'untilMinute' : 'sinceMinute');
  if (gameNight !== undefined && !nightsOf(reading).some(({ id }) => id === gameNight))
    throw noSuch('game night', gameNight);
  // What was first played may have been struck since.
  if (!isFirstPlayed(question)) {
    if (character !== undefined && !(ruleset.identify(state, character) && sight.knowsOf(character)))
      throw noSuch('character', character);
    if (fight !== undefined && !ruleset.fights?.find(state, fight)) throw noSuch('fight', fight);
  }
  return new Scope(question, (id) => ruleset.identify(state, id)?.kind);
}

/** Two questions with the same key count the same things for the same viewer. */
export function keyOf({ sight }: Reading, question: Question): string {
  const { character, kind, fight, gameNight, sparring, since, until, sinceMinute, untilMinute } = question;
  const filter = [character, kind, fight, gameNight, sparring, since, until, sinceMinute, untilMinute];
  return JSON.stringify([sight.isGm || sight.viewer.id, filter]);
}

/** The characters whom a question is about and the viewer knows of, oldest first. */
export function castOf(reading: Reading, question: Question): string[] {
  const { ruleset, state, sight } = reading;
  const scope = scopeOf(reading, question);
  const fighters =
    question.fight === undefined ? undefined : (ruleset.fights?.find(state, question.fight)?.fighters ?? []);
  return [...ruleset.cast(state)]
    .map(({ id }) => id)
    .filter((id) => sight.knowsOf(id) && scope.includes(id) && (fighters?.includes(id) ?? true));
}
