import type { Actor } from '../../src/engine/actor.js';
import type { Command } from '../../src/engine/commands/command.js';
import { play } from '../../src/engine/timeline/resolve.js';
import { diceless } from '../../src/games/diceless/index.js';
import type { DicelessState } from '../../src/games/diceless/state.js';
import { type CommandName, commandOf } from './defaults.js';
import { Random } from './random.js';
import { randomInputs, randomSheet } from './random-inputs.js';
import { ANN, BOB, caught, GM, stampOf, Table } from './table.js';

export { Random };

export interface Step {
  readonly command: Command;
  readonly actor: Actor;
}

const SMALLEST_CAST = 5;

/** How much likelier than any other command these are. */
const WEIGHTS: Partial<Record<CommandName, number>> = {
  declare: 90,
  react: 90,
  declareMany: 5,
  startFight: 8,
  castSpell: 10,
  useSkill: 5,
  adjudicate: 4,
  narrate: 5,
  rest: 4,
  advanceTime: 2,
  consent: 2,
  defineAbility: 2,
  defineCondition: 2,
  editSheet: 4,
  moveItem: 3,
  useAbility: 3,
  applyCondition: 2,
  timeOut: 2,
  retireCharacter: 0.5,
  joinFight: 4,
  revealCharacter: 4,
  acceptChallenge: 4,
  createGoons: 0.3,
  recordDeath: 0.5,
  forfeit: 0.4,
  endFight: 0.5,
};

const weights = { ...Object.fromEntries(Object.keys(diceless.commands).map((name) => [name, 1])), ...WEIGHTS };

const isAccepted = (state: DicelessState, { command, actor }: Step): boolean =>
  !caught(() => play(diceless, state, command, actor, stampOf(0, actor)));

/** A command that the rules accept in this state, and who gives it: the GM, or a player where only they can. */
export function nextStep(state: DicelessState, random: Random): Step {
  if (state.characters.size < SMALLEST_CAST) {
    return { command: commandOf('createDicelessCharacter', randomSheet(random)), actor: GM };
  }
  for (;;) {
    const name = random.weighted<CommandName>(weights);
    const input = randomInputs(state, random)[name]();
    if (!input) continue;
    const command = commandOf(name, input);
    const actor = (name === 'consent' ? [GM, ANN, BOB] : [GM]).find((actor) => isAccepted(state, { command, actor }));
    if (actor) return { command, actor };
  }
}

/** Plays so many random commands at a new table. `beforeEach` sees the table and the step that it is about to take. */
export function playAtRandom(seed: number, length: number, beforeEach?: (table: Table, step: Step) => void): Table {
  const [table, random] = [new Table(), new Random(seed)];
  while (table.entries.length < length) {
    const step = nextStep(table.state, random);
    beforeEach?.(table, step);
    table.play(step.command, step.actor);
  }
  return table;
}
