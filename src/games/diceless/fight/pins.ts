import { type Command, distinct, type Pins, present, rulesOf } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { commands } from '../commands.js';
import type { DicelessState } from '../state.js';
import { awaitedIn } from './awaiting.js';
import type { Fight } from './fight.js';
import { isStalled } from './legal-moves.js';
import { fightOf } from './lookups.js';

/* How an entry keeps its place in a fight when a retcon changes what went before it. */

const rulesFor = (command: Command): DicelessCommand => rulesOf(commands, command);

/** A turn that is named may be the next one: what was left unanswered before it is then repaired. */
const turnMeant = (fight: Fight, named: number | undefined): number => (named === fight.turn + 1 ? named : fight.turn);

/** The one fight that all whom an aside names are in. One that was over when the aside was first given doesn't count. */
function fightAround(state: DicelessState, command: Command, earlier?: Pins): Fight | undefined {
  const rules = rulesFor(command);
  const fights = distinct(rules.isAside ? rules.characters(command.input).map((id) => fightOf(state, id)) : []);
  const [fight] = fights;
  const wasOver = earlier?.openFights?.every(([id]) => id !== fight?.id) ?? false;
  return fights.length === 1 && !wasOver ? fight : undefined;
}

export const isAside = (command: Command): boolean => rulesFor(command).isAside === true;

/** The fight of whoever speaks. Words that name nobody go with the open fight, if there is just one. */
function fightDuring(state: DicelessState, command: Command): string | undefined {
  const [character] = rulesFor(command).characters(command.input);
  if (character !== undefined) return fightOf(state, character)?.id;
  return state.openFights.size === 1 ? state.openFights.first() : undefined;
}

export function pin(state: DicelessState, command: Command, earlier?: Pins): Omit<Pins, 'characters'> {
  if (rulesFor(command).isOnlyWords) return { during: fightDuring(state, command) };
  const placing = rulesFor(command).placing?.(state, command.input);
  const fight = placing?.fight === undefined ? undefined : state.fights.find(placing.fight);
  if (fight && placing?.part) {
    const keepsItsTurn = earlier?.fight?.[1] === fight.origin && (placing.turn ?? earlier.turn) === earlier.turn;
    return {
      fight: [fight.id, fight.origin],
      turn: (keepsItsTurn ? earlier.turn : undefined) ?? turnMeant(fight, placing.turn),
    };
  }
  const around = fightAround(state, command, earlier);
  if (around) {
    const turnThen =
      earlier?.fight?.[1] === around.origin ? earlier.turn : earlier?.openFights?.find(([id]) => id === around.id)?.[1];
    return { fight: [around.id, around.origin], turn: turnThen ?? around.turn };
  }
  const openFights =
    earlier?.openFights ?? state.openFights.toArray().map((id) => [id, state.fights.get(id).turn] as const);
  return fight ? { fight: [fight.id, fight.origin], openFights } : { openFights };
}

export function holdTo(state: DicelessState, command: Command, pins: Pins): void {
  if (!pins.fight) return;
  const [id, origin] = pins.fight;
  const fight = state.fights.find(id);
  if (fight?.origin !== origin) refuse('table.pins', `The fight "${id}" that this belonged to never started.`);
  if (pins.turn === undefined) return;
  const placing = rulesFor(command).placing?.(state, command.input);
  // An aside that doesn't act on the turn itself needs only that its turn has come.
  if (!placing && isAside(command) && fight.turn >= pins.turn) return;
  if (fight.phase === 'OVER') refuse('table.pins', `The fight "${id}" was over by then.`);
  if (fight.turn !== pins.turn)
    refuse('table.pins', `This was for turn ${pins.turn}, and the fight is on turn ${fight.turn}.`);
  if (placing?.fight !== id) refuse('table.pins', `The fighter is not in the fight "${id}".`);
}

/** Whoever the fight waits for passes. If nobody can declare, the turn is timed out. */
export function nextPass(state: DicelessState, fight: Fight): Command | undefined {
  const [character] = awaitedIn(state, fight);
  if (character === undefined)
    return isStalled(state, fight) ? { name: 'timeOut', input: { fight: fight.id } } : undefined;
  return fight.phase === 'REACTING'
    ? { name: 'react', input: { character, reaction: 'PASS' } }
    : { name: 'declare', input: { character, action: 'PASS' } };
}

function repairOwnTurn(state: DicelessState, command: Command, { fight: pinned, turn = 0 }: Pins): Command | undefined {
  const fight = pinned && state.fights.find(pinned[0]);
  if (!fight || fight.origin !== pinned[1]) return undefined;
  const isEarly = (): boolean =>
    fight.turn === turn &&
    fight.phase === 'DECLARING' &&
    rulesFor(command).placing?.(state, command.input)?.part === 'REACTING';
  return fight.turn < turn || isEarly() ? nextPass(state, fight) : undefined;
}

function fightsTouchedBy(state: DicelessState, command: Command, pins: Pins): Fight[] {
  const rules = rulesFor(command);
  const involved = [...rules.characters(command.input), ...(rules.bringsIn?.(state, command.input) ?? [])];
  const ids = rules.movesClock?.(state)
    ? state.openFights
    : present(pins.fight?.[0], ...involved.map((id) => fightOf(state, id)?.id));
  return distinct(ids)
    .filter((id) => state.openFights.has(id))
    .map((id) => state.fights.get(id));
}

export function repair(state: DicelessState, command: Command, pins: Pins): Command | undefined {
  if (pins.turn !== undefined) return repairOwnTurn(state, command, pins);
  if (state.openFights.isEmpty() || rulesFor(command).isOnlyWords) return undefined;
  for (const fight of fightsTouchedBy(state, command, pins)) {
    const turnThen = pins.openFights?.find(([id]) => id === fight.id)?.[1];
    // The fight was over then. A turn that was begun is played out, since it may settle who wins.
    if (turnThen === undefined)
      return fight.moves.length > 0 ? nextPass(state, fight) : { name: 'endFight', input: { fight: fight.id } };
    if (fight.turn < turnThen) return nextPass(state, fight);
  }
  return undefined;
}
