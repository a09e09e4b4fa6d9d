import { retcon, restore } from '../../src/engine/timeline/retcon.js';
import { Retconner } from '../../src/engine/timeline/retconner.js';
import { revert } from '../../src/engine/timeline/revert.js';
import { retconId } from '../../src/engine/timeline/rewrite.js';
import { redo, rewind, undo } from '../../src/engine/timeline/undo.js';
import { diceless } from '../../src/games/diceless/index.js';
import { MemoryCampaign } from '../../src/testing/memory-campaign.js';
import { commandOf, entryOf } from '../../src/testing/step.js';
import { sheet } from '../support/sheet.js';

export const amend = ({ id, command: { name, input } }, change) => ({
  action: 'AMEND',
  entry: id,
  step: [name, { ...input, ...change }],
});
export const insert = (before, name, input) => ({ action: 'INSERT', before: before?.id, step: [name, input] });
export const strike = (entry, through) => ({ action: 'STRIKE', entry: entry.id, through: through?.id });
export const move = (entry, before, through) => ({ ...strike(entry, through), action: 'MOVE', before: before?.id });

export const attack = (character, target, skill) => ({ character, action: 'ATTACK', target, skill });
export const exposed = (character) => ({ character, guard: -1, reason: 'Flanked' });
export const miss = (character) => ({ character, voidAction: true, reason: 'Cover' });

/** An entry in a few words, as in "+ a ATTACK b" for one that was filled in, or "rest a (void)". */
function inBrief({ command, isFilledIn, trimmed, repairs, void: objection }) {
  const { name, input } = trimmed?.command ?? command;
  const { character = input.characters ?? input.id, action = input.reaction, target, skill, ending, winner } = input;
  const words = [isFilledIn && '+', name !== 'declare' && name, character, action, target, skill, ending, winner];
  const notes = [objection && 'void', trimmed && `without ${trimmed.leftOut}`, repairs && 'repaired'].filter(Boolean);
  return [...words, ...notes.map((note) => `(${note})`)].filter(Boolean).join(' ');
}

/** A diceless campaign in memory, with no service around its timeline. */
export class Story extends MemoryCampaign {
  constructor(game = diceless) {
    super(game);
  }

  /** The same log, under other rules. */
  async under(game) {
    const story = new Story(game);
    for (const change of this.log) await story.append(change);
    return story;
  }

  async do(...step) {
    const entry = entryOf(this.game, this.timeline.state, step, this.nextRevision, '');
    await this.append({ entry });
    return entry;
  }

  add(id, more, by) {
    return this.do('createDicelessCharacter', sheet(id, more), by);
  }

  fight(red, blue, more) {
    const sides = Object.entries({ red, blue }).map(([name, fighters]) => ({ name, fighters: [fighters].flat() }));
    return this.do('startFight', { id: 'f', sides, ...more });
  }

  attack(character, target, skill) {
    return this.do('declare', attack(character, target, skill));
  }

  async trade(first = 'a', second = 'b') {
    return [await this.attack(first, second), await this.attack(second, first)];
  }

  wait(hours = 1) {
    return this.do('advanceTime', { hours });
  }

  horror(character, points, by) {
    return this.do('loseSanity', { characters: [character], points }, by);
  }

  /** The rewrite that some edits would make. With no mode, it only repairs. */
  preview(edits, mode, until) {
    const request = {
      edits: [edits]
        .flat()
        .map(({ step, ...edit }) => (step ? { ...edit, command: commandOf(this.game, step) } : edit)),
      retconner: this.retconner(mode),
      lastWrittenAt: 'at last',
      until,
    };
    return retcon(this.timeline, request, this.read);
  }

  retcon(edits, mode, until) {
    return this.commit(this.preview(edits, mode, until));
  }

  revert({ id }, mode) {
    return this.commit(revert(this.history, id, this.retconner(mode), this.read));
  }

  restore(revision) {
    return this.commit(restore(revision));
  }

  undo(scope = 'TURN', fight) {
    return this.commit(undo(this.timeline, { scope, fight }, this.read));
  }

  rewind({ id }) {
    return this.commit(rewind(this.timeline, id));
  }

  redo() {
    return this.commit(redo(this.history));
  }

  /** In brief, all that comes after an entry, or all there is. */
  async after(entry) {
    return (await this.entries()).slice(entry ? this.timeline.positionOf(entry.id) + 1 : 0).map(inBrief);
  }

  now({ id }) {
    return this.timeline.find(id, this.read);
  }

  gauge(name, character) {
    return this.game.gauges.find((gauge) => gauge.name === name).read(this.timeline.state, character);
  }

  /** As in "red on turn 2", or "open on turn 3". */
  outcome(id = 'f') {
    const { phase, winner, turn } = this.timeline.state.fights.get(id);
    return `${phase === 'OVER' ? (winner ?? 'nobody') : 'open'} on turn ${turn}`;
  }

  retconner(mode) {
    return new Retconner('gm2', this.nextRevision, mode, () => undefined);
  }

  /** Gives the rewrite with its id, and with the kinds of its conflicts. */
  async commit(made) {
    const [rewrite, id] = [await made, retconId(this.nextRevision)];
    await this.append({ rewrite });
    return { ...rewrite, id, kinds: rewrite.conflicts.map(({ kind }) => kind) };
  }
}

/** A, with 4 HP, fells B, with 1, on turn 2, and is left with 3. Each has 1 Guard, and hits for 1. */
export async function wonDuel(game) {
  const story = new Story(game);
  const a = await story.add('a', { combatRating: 1, maxHp: 4 });
  const b = await story.add('b', { combatRating: 1, maxHp: 1 });
  const start = await story.fight('a', 'b');
  const [opening, parry] = await story.trade();
  const [blow, answer] = await story.trade();
  return { story, a, b, start, opening, parry, blow, answer };
}

/** A and B, with 2 Guard and 3 HP each unless told otherwise, have only just begun to fight. */
export async function openDuel(sheetOfA, sheetOfB, game) {
  const story = new Story(game);
  const [a, b] = [await story.add('a', sheetOfA), await story.add('b', sheetOfB)];
  return { story, a, b, start: await story.fight('a', 'b') };
}

/** A loses 1 Sanity of 10, then 2, then 3. */
export async function threeHorrors(game) {
  const story = new Story(game);
  const a = await story.add('a');
  return {
    story,
    a,
    first: await story.horror('a', 1),
    second: await story.horror('a', 2),
    third: await story.horror('a', 3),
  };
}
