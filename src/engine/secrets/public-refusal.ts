import type { Actor } from '../actor.js';
import { type Command, rulesOf } from '../commands/command.js';
import { noSuch, Refusal, refusalBy } from '../commands/refusal.js';
import type { Game } from '../game.js';
import { Sight, THE_PUBLIC } from './sight.js';

/** A character that the table doesn't know of is refused in public as one that isn't there. */
export function strangerIn<State>(game: Game<State>, state: State, command: Command): Refusal | undefined {
  const sight = Sight.of(game, THE_PUBLIC, state);
  const named = rulesOf(game.commands, command).characters(command.input);
  const stranger = named.find((id) => !sight.knowsOf(id));
  return stranger === undefined ? undefined : noSuch('character', stranger);
}

/**
 * What the table is told of a refusal. Which check failed first can itself tell a secret, so the real refusal is not
 * filtered: the checks that read no secret are made anew.
 */
export function publicRefusal<State>(
  game: Game<State>,
  state: State,
  command: Command,
  actor: Actor,
  real: Refusal,
): Refusal {
  const rules = rulesOf(game.commands, command);
  const stranger = strangerIn(game, state, command);
  if (stranger) return stranger;
  if (rules.refusesOpenly || real.rule === 'table.rights') return real;
  return (
    refusalBy(() => rules.checkOpenly?.(state, command.input, actor)) ??
    new Refusal(
      'AGAINST_THE_RULES',
      'table.public-view',
      'The rules do not allow that. The reason is not for the public view.',
    )
  );
}
