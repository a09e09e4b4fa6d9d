import { type Correcting, picked, type Proposed, within } from '../../../engine/index.js';
import { combatSkills } from '../combat-skills/index.js';
import { aimedElsewhere, nameOfAbility } from '../homebrew/correct-use.js';
import { failing, recast } from '../spells/correct-casting.js';
import type { DicelessState } from '../state.js';
import { type Fight, fighterIn, type Move, standingIn } from './fight.js';
import { fightOf } from './lookups.js';

type Told = Omit<Correcting<DicelessState, never>, 'given'>;

/** The attack was made, and came to nothing. So it is a ruling, and no amendment. */
function voiding(fight: Fight, { character, target, spell, ability }: Move, told: Told): Proposed<never> | undefined {
  if (fight.voided.includes(character)) return undefined;
  if (spell) return failing(character, spell.name, told);
  const deed =
    ability === undefined ? target && `attack on ${told.nameOf(target)}` : nameOfAbility(told.state, ability);
  if (deed === undefined) return undefined;
  const input = { character, reason: ability === undefined ? 'The blow misses' : 'It misses', voidAction: true };
  const label = `${told.nameOf(character)}'s ${deed} misses`;
  return { kind: 'MISS', character, label, change: { first: { name: 'adjudicate', input } } };
}

function unskilled({ skill, ...move }: Move, told: Told): Proposed<Move> | undefined {
  if (!skill) return undefined;
  const { character } = move;
  const label = `${told.nameOf(character)} doesn't use ${combatSkills[skill].name}`;
  // Without Initiative there is no attack on turn 0.
  const instead: Move =
    skill === 'INITIATIVE' && fightOf(told.state, character)?.turn === 0 ? { character, action: 'PASS' } : move;
  return { kind: 'DROP_SKILL', character, label, change: { instead } };
}

function* retargeted(fight: Fight, move: Move, told: Told): Generator<Proposed<Move>> {
  const { character, target, spell } = move;
  const standing = standingIn(fight);
  const others = standing.map((fighter) => fighter.character);
  yield* aimedElsewhere(move, others, told);
  if (spell) {
    yield* within(recast(character, spell, others, told), (aimed) => ({ ...move, spell: aimed }));
    return;
  }
  const side = fighterIn(fight, character)?.side;
  for (const other of target === undefined ? [] : standing) {
    if (other.side === side || other.character === target) continue;
    const label = `${told.nameOf(character)} attacks ${told.nameOf(other.character)} instead`;
    yield { kind: 'RETARGET', character, label, change: { instead: { ...move, target: other.character } } };
  }
}

/** The corrections of each of an entry's declarations. Other targets come last, since they can be very many. */
export function* correctMoves(
  moves: readonly Move[],
  told: Correcting<DicelessState, readonly Move[]>,
): Generator<Proposed<Move[]>> {
  const inTheRound = (move: Move): Move[] => moves.map((other) => (other.character === move.character ? move : other));
  const fighting = picked(moves, (move) => {
    const fight = fightOf(told.state, move.character);
    return fight && { fight, move };
  });
  if (!told.isVoid) yield* picked(fighting, ({ fight, move }) => voiding(fight, move, told));
  yield* within(
    picked(moves, (move) => unskilled(move, told)),
    inTheRound,
  );
  for (const { fight, move } of fighting) {
    // One that was trimmed to a pass can be aimed at someone who is still there.
    const given = move.action === 'PASS' ? told.given.find(({ character }) => character === move.character) : undefined;
    yield* within(retargeted(fight, given ?? move, told), inTheRound);
  }
}
