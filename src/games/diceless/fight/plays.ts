import { picked } from '../../../engine/index.js';
import type { Attack, Play } from '../combat-skills/combat-skill.js';
import { combatSkills } from '../combat-skills/index.js';
import type { DicelessState } from '../state.js';
import { combatantIn, standingByDex } from './combatant.js';
import type { Fight, Move } from './fight.js';

export const isAttack = (play: Play): play is Attack => play.target !== undefined;

/** What is left of a move when the GM has voided its action: at most a skill that goes with any action. */
function afterRulings(fight: Fight, move: Move): Move {
  if (!fight.voided.includes(move.character)) return move;
  const skill = move.skill && combatSkills[move.skill].goesWith.length > 1 ? move.skill : undefined;
  return { character: move.character, action: 'PASS', skill };
}

/** The turn's plays so far, in ascending DEX. */
export function playsIn(state: DicelessState, fight: Fight): Play[] {
  const declared = new Map(fight.moves.map((move) => [move.character, move]));
  return picked(standingByDex(state, fight), (user) => {
    const asDeclared = declared.get(user.id);
    if (!asDeclared) return undefined;
    const move = afterRulings(fight, asDeclared);
    return {
      user,
      move,
      skill: move.skill && combatSkills[move.skill],
      target: move.target === undefined ? undefined : combatantIn(state, fight, move.target),
      targetsMove: move.target === undefined ? undefined : declared.get(move.target),
      // Named for its declaration, which a retcon doesn't move, and not for the entry that resolves the turn.
      cast: move.spell && { id: `${asDeclared.entry}-${user.id}`, caster: user.id, spell: move.spell, fight },
    };
  });
}
