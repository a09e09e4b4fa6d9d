import type { Actor } from '../../src/engine/actor.js';
import type { Command } from '../../src/engine/commands/command.js';
import { Refusal } from '../../src/engine/commands/refusal.js';
import { Sight } from '../../src/engine/secrets/sight.js';
import { type Entry, fold } from '../../src/engine/timeline/entry.js';
import { play } from '../../src/engine/timeline/resolve.js';
import { hpOf } from '../../src/games/diceless/character/character.js';
import { viewCharacter } from '../../src/games/diceless/character/view.js';
import { viewEffects } from '../../src/games/diceless/effects/view.js';
import { guardOf } from '../../src/games/diceless/fight/guard.js';
import { FightView } from '../../src/games/diceless/fight/view.js';
import { diceless } from '../../src/games/diceless/index.js';
import { optionsOf } from '../../src/games/diceless/prompts.js';
import { asStored, type CommandName, commandOf } from './defaults.js';

export const GM: Actor = { id: 'gm', role: 'GM' };
export const ANN: Actor = { id: 'ann', role: 'PLAYER' };
export const BOB: Actor = { id: 'bob', role: 'PLAYER' };

/** A Journeyman with 3 HP, 10 Sanity and 12 in every attribute. An attribute can be given beside the other fields. */
export function sheetOf(id: string, given: Record<string, unknown> = {}) {
  const { str = 12, dex = 12, con = 12, int = 12, wis = 12, cha = 12, ...rest } = given;
  const attributes = { str, dex, con, int, wis, cha };
  return { id, name: id.toUpperCase(), attributes, combatRating: 2, maxHp: 3, sanity: 10, ...rest };
}

/** Entry `e7` is made seven seconds into the year 2030. */
export const stampOf = (number: number, { id: author }: Actor) => ({
  id: `e${number}`,
  time: new Date(Date.UTC(2030, 0, 1, 0, 0, number)).toISOString(),
  author,
});

export function caught(attempt: () => unknown): Refusal | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A diceless campaign in memory. Its state is folded from entries as they would come back from the log. */
export class Table {
  state = diceless.initialState;
  readonly entries: Entry[] = [];

  get last(): Entry {
    return this.entries[this.entries.length - 1];
  }

  /** The entry that a command would make. Nothing is recorded. */
  preview(command: Command, actor = GM): Entry {
    return asStored(play(diceless, this.state, command, actor, stampOf(this.entries.length + 1, actor)));
  }

  play(command: Command, actor = GM): Entry {
    const entry = this.preview(command, actor);
    for (const event of entry.events) diceless.events.kindOf(event).stored.parse(event);
    this.record(entry);
    return entry;
  }

  record(entry: Entry): void {
    this.state = fold(diceless, this.state, entry);
    this.entries.push(entry);
  }

  /** Gives a command, and answers with its events. */
  do(name: CommandName, input: object, actor = GM) {
    return this.play(commandOf(name, input), actor).events;
  }

  /** Why a command would be refused, as "rule: message", after the code unless it is against the rules. */
  refusal(name: CommandName, input: object, actor = GM): string | undefined {
    const refusal = caught(() => this.preview(commandOf(name, input), actor));
    return (
      refusal && `${refusal.code === 'AGAINST_THE_RULES' ? '' : `${refusal.code} `}${refusal.rule}: ${refusal.message}`
    );
  }

  /** Creates characters by id, each from what sets it apart from `sheetOf`. */
  add(sheets: Record<string, Record<string, unknown>>): this {
    for (const [id, given] of Object.entries(sheets)) this.do('createDicelessCharacter', sheetOf(id, given));
    return this;
  }

  /** Starts the fight "f" between the sides "red" and "blue". */
  fight(red: string | string[], blue: string | string[], terms: object = {}): this {
    const sides = Object.entries({ red, blue }).map(([name, fighters]) => ({ name, fighters: [fighters].flat() }));
    this.do('startFight', { id: 'f', sides, ...terms });
    return this;
  }

  /** Declares these moves one by one, and answers with what followed the last declaration. */
  turn(...moves: object[]) {
    for (const move of moves) this.do('declare', move);
    return this.last.events.filter(({ type }) => !['Declared', 'CombatSkillSpent', 'EscapeSpent'].includes(type));
  }

  react(character: string, reaction: string, more: object = {}) {
    return this.do('react', { character, reaction, ...more });
  }

  cast(character: string, spell: object) {
    return this.do('castSpell', { character, spell });
  }

  rule(character: string, changes: object) {
    return this.do('adjudicate', { reason: 'So be it', character, ...changes });
  }

  /** Why a sheet would be refused for a new character "x". */
  refusalOfSheet(given: Record<string, unknown>, actor = GM): string | undefined {
    return this.refusal('createDicelessCharacter', sheetOf('x', given), actor);
  }

  sight(viewer = GM): Sight {
    return Sight.of(diceless, viewer, this.state);
  }

  character(id: string, viewer = GM) {
    return viewCharacter(this.state, id, this.sight(viewer));
  }

  effects(viewer = GM) {
    return viewEffects(this.state, this.sight(viewer));
  }

  fightView(viewer = GM, id = 'f') {
    return FightView.parse(diceless.fights.view(this.state, id, this.sight(viewer)));
  }

  /** A character's options, without their labels and costs. */
  options(id: string, asker = GM) {
    const { options, ...rest } = optionsOf(this.state, id, this.sight(asker));
    return asStored({ options: options.map((option) => ({ ...option, label: undefined, cost: undefined })), ...rest });
  }

  /** A character's Guard and HP, as "2/3". */
  stand(id: string): string {
    const character = this.state.characters.get(id);
    return `${guardOf(this.state, character)}/${hpOf(character)}`;
  }

  /** What a viewer sees of an entry's events. */
  seenBy(viewer: Actor, entry = this.last) {
    const sight = this.sight(viewer);
    return entry.events.flatMap((event) => diceless.events.show(event as never, sight) ?? []);
  }

  toldTo(viewer = GM, entry = this.last): string {
    const sight = this.sight(viewer);
    return diceless.events.narrate(this.seenBy(viewer, entry), (id) => sight.nameOf(id));
  }

  isReadableBy(viewer: Actor, { command } = this.last): boolean {
    return diceless.commands[command.name].isReadable(command.input, this.sight(viewer));
  }
}

export const tableOf = (sheets: Record<string, Record<string, unknown>>): Table => new Table().add(sheets);

/** "a" against "b", who declare in that order unless their DEX differs. */
export const duel = (a = {}, b = {}, terms = {}): Table => tableOf({ a, b }).fight('a', 'b', terms);
