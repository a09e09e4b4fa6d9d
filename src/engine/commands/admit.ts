import type { Actor } from '../actor.js';
import type { Game } from '../game.js';
import { Sight } from '../secrets/sight.js';
import { type Command, type Origin, rulesOf } from './command.js';
import { noSuch } from './refusal.js';
import { forbid } from './rights.js';

/** Checks that an actor has the right to a command, and gives it back with its defaults filled in. */
export function admit<State>(
  game: Game<State>,
  state: State,
  command: Command,
  actor: Actor,
  origin: Origin<object>,
): Command {
  if (actor.role === 'SPECTATOR') forbid('A spectator can only watch.');
  const rules = rulesOf(game.commands, command);
  const sight = Sight.of(game, actor, state);
  const unknown = rules.characters(command.input).find((id) => !game.identify(state, id) || !sight.knowsOf(id));
  if (unknown !== undefined) throw noSuch('character', unknown);

  const input = rules.complete?.(command.input, origin, state, actor) ?? command.input;
  rules.authorize(state, input, actor);
  return { name: command.name, input };
}
