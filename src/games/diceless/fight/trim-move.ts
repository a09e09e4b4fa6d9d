import { firstAllowed, forPart, picked, present, type Trim, type Trimming } from '../../../engine/index.js';
import { combatSkills } from '../combat-skills/index.js';
import { nameOfAbility, trimTargets } from '../homebrew/correct-use.js';
import { targetsOf } from '../spells/casting.js';
import { majorSpells } from '../spells/index.js';
import { trimCasting } from '../spells/trim-casting.js';
import type { DicelessState } from '../state.js';
import { type Fight, fighterIn, isStanding, type Move } from './fight.js';
import { fightOf } from './lookups.js';
import { nextTargetOf } from './next-target.js';

type MoveTrimming = Trimming<DicelessState, Move>;

/** The move with its skill and its minor spell, then without one or the other, and then without both. */
function everPlainer({ input, leftOut }: Trim<Move>): Trim<Move>[] {
  const { minorSpell, ...byWeapon } = input;
  const trims = [{ input, leftOut }];
  if (minorSpell) trims.push({ input: byWeapon, leftOut: [...leftOut, 'the minor spell'] });
  const unskilled = picked(
    trims,
    ({ input: { skill, ...plain }, leftOut: gone }) =>
      skill && { input: plain, leftOut: [...gone, combatSkills[skill].name] },
  );
  return [...trims, ...unskilled];
}

function hasNoTargetLeft(fight: Fight, { character, target, spell, targets }: Move, trimming: MoveTrimming): boolean {
  const aimedAt = spell ? targetsOf(spell) : [...present(target), ...(targets ?? [])];
  const isInReach = (id: string): boolean => {
    const fighter = trimming.isThere(id) ? fighterIn(fight, id) : undefined;
    const needsAnOpponent = spell ? majorSpells[spell.name].aim(spell, true).opponentsOnly : target !== undefined;
    return !!fighter && isStanding(fighter) && !(needsAnOpponent && fighter.side === fighterIn(fight, character)?.side);
  };
  return aimedAt.length > 0 && !aimedAt.some(isInReach);
}

/** What a fighter does instead, who has nobody left to aim at. */
function instead(fight: Fight, given: Move, trimming: MoveTrimming): Trim<Move>[] {
  const { target, spell, minorSpell, ability, targets, item, ...move } = given;
  const power = spell ? majorSpells[spell.name].name : ability && nameOfAbility(trimming.state, ability);
  const leftOut = [power ?? `the attack on ${trimming.nameOf(target ?? '')}`];
  const next = trimming.playsOn ? nextTargetOf(fight, move.character) : undefined;
  const pass: Move = { ...move, action: 'PASS' };
  const attack: Move = { ...move, action: 'ATTACK', target: next, ...(minorSpell && { minorSpell }) };
  return (next === undefined ? [pass] : [attack, pass]).map((input) => ({ input, leftOut }));
}

function aimedAnew(fight: Fight, move: Move, trimming: MoveTrimming): Trim<Move>[] {
  if (hasNoTargetLeft(fight, move, trimming)) return instead(fight, move, trimming);
  if (!move.spell)
    return present(
      trimTargets(
        move,
        forPart(trimming, (aimed: Move) => ({ ...aimed, skill: undefined })),
      ),
    );
  const { input, leftOut } = trimCasting(
    move.spell,
    forPart(trimming, (spell) => ({ ...move, spell, skill: undefined })),
  );
  return [{ input: { ...move, spell: input }, leftOut }];
}

/** The most that is legal of a declaration. One that is illegal in itself has nothing left, and the mode fills in for it. */
export function trimMove(move: Move, trimming: MoveTrimming): Trim<Move> | undefined {
  const fight = trimming.isThere(move.character) ? fightOf(trimming.state, move.character) : undefined;
  return fight && firstAllowed(trimming, aimedAnew(fight, move, trimming).flatMap(everPlainer));
}
