import { listRules, type RuleText } from '../catalogue.js';
import { identify, veil } from '../characters/character.js';
import type { GameEvent } from '../event-book.js';
import type { Game } from '../game.js';
import { rollIn } from './rolls.js';
import type { DiceState } from './state.js';

type Shared = 'rollsDice' | 'catalogue' | 'rollIn' | 'cast' | 'identify' | 'hasOpenSheets' | 'veil';

/** Fills in the part of a ruleset that is the same for every game with dice. */
export function diceRuleset<State extends DiceState, Event extends GameEvent>(
  rules: Readonly<Record<string, RuleText>>,
  own: Omit<Game<State, Event>, Shared>,
): Game<State, Event> {
  return {
    ...own,
    rollsDice: true,
    catalogue: listRules(rules),
    rollIn,
    cast: (state) => state.characters,
    identify,
    veil,
    hasOpenSheets: (state) => state.houseRules.openSheets,
  };
}

/** Each command's input, by the command's name. */
export type InputsOf<Commands extends Record<string, { decide(draft: never, input: never): void }>> = {
  [Name in keyof Commands]: Parameters<Commands[Name]['decide']>[1];
};
