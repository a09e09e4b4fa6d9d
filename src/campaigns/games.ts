import { NoLimits } from '../engine/limits.js';
import type { Command, Ruleset } from '../engine/game.js';
import { choice } from '../engine/shapes.js';
import { d10LarpGame } from '../games/d10-larp/index.js';
import { dicePoolGame } from '../games/dice-pool/index.js';
import { dicelessGame } from '../games/diceless/index.js';
import type { Game } from '../api/game.js';
import type { InputClass } from '../engine/input/input-class.js';
import { parseInput } from '../engine/input/parse-input.js';
import { skillDieGame } from '../games/skill-die/index.js';

/** The registry. A ruleset that is listed here is in both APIs. */
export const games: readonly Game[] = [dicelessGame, skillDieGame, dicePoolGame, d10LarpGame];

export const rulesets = games.map(({ ruleset }) => ruleset);

export const RulesetName = choice(
  'Ruleset',
  'A game that a campaign can play.',
  rulesets.map(({ id }) => id),
);

export const commandInputs: readonly (readonly [name: string, input: InputClass])[] = games.flatMap(({ commands }) =>
  Object.entries(commands),
);

export function gameOf(ruleset: string): Game {
  const game = games.find((candidate) => candidate.ruleset.id === ruleset);
  if (!game) throw new Error(`There is no ruleset ${ruleset}.`);
  return game;
}

/** For a command that was stored elsewhere, perhaps under other limits. Its defaults are filled in. */
export function checkCommand(ruleset: Ruleset, { name, input }: Command): Command {
  const [, declared] = Object.entries(gameOf(ruleset.id).commands).find(([known]) => known === name) ?? [];
  if (!declared) throw new Error(`the ${ruleset.id} ruleset has no command named ${name}`);
  return { name, input: parseInput(declared, input, new NoLimits(), name) };
}
