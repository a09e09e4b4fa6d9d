import type { Command, Game } from '../engine/game.js';
import type { InputClass } from '../engine/input/input-class.js';
import { parseInput } from '../engine/input/parse-input.js';
import { NoLimits } from '../engine/limits.js';
import { choice } from '../engine/shapes.js';
import { builtInGames } from '../games/index.js';

export const games = builtInGames;
export const rulesets = games;

export const RulesetName = choice(
  'Ruleset',
  'A game that a campaign can play.',
  rulesets.map(({ id }) => id),
);

export const commandInputs: readonly (readonly [name: string, input: InputClass])[] = games.flatMap(({ commands }) =>
  Object.entries(commands).map(([name, { input }]) => [name, input] as const),
);

export function gameOf(ruleset: string): Game {
  const game = games.find((candidate) => candidate.id === ruleset);
  if (!game) throw new Error(`There is no ruleset ${ruleset}.`);
  return game;
}

/** For a command that was stored elsewhere, perhaps under other limits. Its defaults are filled in. */
export function checkCommand(game: Game, { name, input }: Command): Command {
  const declared = Object.hasOwn(game.commands, name) ? game.commands[name]?.input : undefined;
  if (!declared) throw new Error(`the ${game.id} ruleset has no command named ${name}`);
  return { name, input: parseInput(declared, input, new NoLimits(), name) };
}
