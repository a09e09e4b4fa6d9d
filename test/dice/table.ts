import { Refusal } from '../../src/engine/commands/refusal.js';
import { parseInput } from '../../src/engine/input/parse-input.js';
import { Limits } from '../../src/engine/limits.js';
import { Sight } from '../../src/engine/secrets/sight.js';
import { fold } from '../../src/engine/timeline/entry.js';
import { play } from '../../src/engine/timeline/resolve.js';
import { asStored } from '../diceless/defaults.js';
import { ANN, BOB, GM, stampOf } from '../diceless/table.js';
import { gameOf } from '../support/games.js';
import { creators } from './sheets.js';

export { ANN, BOB, GM };

/** A command as the API hands it to the rules. */
export const commandOf = (ruleset, name, input) => ({
  name,
  input: parseInput(gameOf(ruleset).commands[name].input, asStored(input), new Limits()),
});

/** A campaign with dice in memory. Each entry's seed is its id, so the dice fall the same in every run. */
export class DiceTable {
  entries = [];

  constructor(ruleset, sheets = {}) {
    this.ruleset = gameOf(ruleset);
    this.state = this.ruleset.initialState;
    const [create, sheetOf] = creators[ruleset];
    for (const [id, given] of Object.entries(sheets)) this.do(create, sheetOf(id, given));
  }

  get last() {
    return this.entries.at(-1);
  }

  /** The entry that a command would make. Nothing is recorded. */
  preview(name, input, actor = GM, more = {}) {
    const occasion = stampOf(this.entries.length + 1, actor);
    const command = commandOf(this.ruleset.id, name, input);
    return asStored(play(this.ruleset, this.state, command, actor, { ...occasion, seed: occasion.id, ...more }));
  }

  /** Gives a command, and answers with its events. */
  do(name, input = {}, actor = GM) {
    const entry = this.preview(name, input, actor);
    for (const event of entry.events) this.ruleset.events.kindOf(event).stored.parse(event);
    this.state = fold(this.ruleset, this.state, entry);
    this.entries.push(entry);
    return entry.events;
  }

  /** Why a command would be refused, as "rule: message", after the code unless it is against the rules. */
  refusal(name, input = {}, actor = GM) {
    try {
      this.preview(name, input, actor);
      return undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return `${error.code === 'AGAINST_THE_RULES' ? '' : `${error.code} `}${error.rule}: ${error.message}`;
    }
  }

  sight(viewer) {
    return Sight.of(this.ruleset, viewer, this.state);
  }

  character(id, viewer = GM) {
    return this.ruleset.viewCharacter(this.state, id, this.sight(viewer));
  }

  seenBy(viewer, entry = this.last) {
    return entry.events.flatMap((event) => this.ruleset.events.show(event, this.sight(viewer)) ?? []);
  }

  toldTo(viewer = GM, entry = this.last) {
    return this.ruleset.events.narrate(this.seenBy(viewer, entry), (id) => this.sight(viewer).nameOf(id));
  }

  isReadableBy(viewer, { command } = this.last) {
    return this.ruleset.commands[command.name].isReadable(command.input, this.sight(viewer));
  }
}

/** Odds as each outcome's fraction, by its name. */
export const fractionsIn = ({ outcomes }) =>
  Object.fromEntries(outcomes.map(({ outcome, fraction }) => [outcome, fraction]));
