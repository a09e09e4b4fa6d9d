import { canThinkClearly } from '../character/sanity.js';
import type { CombatSkill } from '../combat-skills/combat-skill.js';
import { combatSkills } from '../combat-skills/index.js';
import { initiative } from '../combat-skills/initiative.js';
import type { Verdict } from '../command.js';
import { objectionOfConditions } from '../homebrew/conditions-in-force.js';
import { objectionToReach, objectionToUse } from '../homebrew/legal-uses.js';
import { objectionToCast, objectionToMagic } from '../spells/legal-casts.js';
import type { DicelessState } from '../state.js';
import { areOpponents, type Combatant, combatantIn, isBarred, objectionToMoving, standingByDex } from './combatant.js';
import { type Fight, type Fighter, fighterIn, hasDeclared, isStanding, type Move, useIn } from './fight.js';

function objectionToSpent(user: Combatant, skill: CombatSkill): Verdict {
  const { name, fighter } = user;
  if (fighter.skillsSpent.includes(skill.id))
    return { rule: 'fight.declaration', message: `${name} has already used ${skill.name} in this fight.` };
  return isBarred(user)
    ? { rule: 'skill.measured-advance', message: `${name} is pressed too hard to use a skill this turn.` }
    : undefined;
}

/** Why a fighter can't use a skill just now, whatever they would use it for. */
export function objectionToSkill(user: Combatant, skill: CombatSkill): Verdict {
  const { name, sheet, character } = user;
  if (!sheet.combatSkills.includes(skill.id))
    return { rule: skill.rule, message: `${name} doesn't know ${skill.name}.` };
  const spent = objectionToSpent(user, skill);
  if (spent) return spent;
  const barred = objectionToMoving(user) ?? objectionOfConditions(name, user.conditions, 'barsSkills');
  if (barred) return barred;
  if (!skill.needsNoSanity && !canThinkClearly(character)) {
    return { rule: 'sanity.derangement', message: `${name} is too deranged to use ${skill.name}.` };
  }
  const unmet = skill.requires.find((requirement) => !requirement.isMet({ ...sheet, shield: user.holdsShield }));
  return unmet && { rule: skill.rule, message: `${skill.name} needs ${unmet.text}.` };
}

export const canUseInitiative = (user: Combatant): boolean => objectionToSkill(user, initiative) === undefined;

const comesFirst = ({ houseRules }: DicelessState, { id, comesFirstUnder }: CombatSkill): boolean =>
  id === 'INITIATIVE' || (comesFirstUnder !== undefined && houseRules[comesFirstUnder] === true);

const hasTurnZero = (state: DicelessState, user: Combatant): boolean =>
  user.sheet.combatSkills
    .map((name) => combatSkills[name])
    .some((skill) => comesFirst(state, skill) && !objectionToSkill(user, skill) && !skill.objection?.(user));

function hasTheTurn(state: DicelessState, fight: Fight, { character }: Fighter): boolean {
  if (fight.turn === 0) return hasTurnZero(state, combatantIn(state, fight, character));
  return state.homebrew.conditions.size === 0 || !objectionToMoving(combatantIn(state, fight, character));
}

const mustDeclare = (state: DicelessState, fight: Fight, fighter: Fighter): boolean =>
  fight.phase === 'DECLARING' &&
  isStanding(fighter) &&
  !hasDeclared(fight, fighter.character) &&
  hasTheTurn(state, fight, fighter);

export const awaitsDeclarations = (state: DicelessState, fight: Fight): boolean =>
  fight.fighters.some((fighter) => mustDeclare(state, fight, fighter));

/** Whether nobody can declare. Such a turn waits for a GM, or it would follow itself for ever. */
export const isStalled = (state: DicelessState, fight: Fight): boolean =>
  fight.phase === 'DECLARING' && fight.turn > 0 && fight.moves.length === 0 && !awaitsDeclarations(state, fight);

/** Those who have yet to declare this turn, in ascending DEX. */
export function yetToDeclare(state: DicelessState, fight: Fight): Combatant[] {
  return standingByDex(state, fight).filter(({ fighter }) => mustDeclare(state, fight, fighter));
}

function objectionToDeclaring(state: DicelessState, user: Combatant): Verdict {
  const { id, name, fight } = user;
  if (hasDeclared(fight, id)) return { rule: 'fight.declaration', message: `${name} has already declared this turn.` };
  if (fight.phase !== 'DECLARING') return { rule: 'fight.reactions', message: 'The turn is waiting for a reaction.' };
  if (fight.turn === 0 && !hasTurnZero(state, user)) {
    return { rule: 'skill.initiative', message: 'Only those who can use Initiative declare on turn 0.' };
  }
  return objectionToMoving(user);
}

function objectionToForm({ action, target, spell, minorSpell, ability, targets = [], item }: Move): Verdict {
  const wrong = (message: string): Verdict => ({ rule: 'fight.declaration', message });
  if (action === 'ATTACK' && target === undefined) return wrong('An attack needs a target.');
  if (action === 'ABILITY' && ability === undefined) return wrong('Say which ability, in `ability`.');
  if (action === 'ABILITY' && target !== undefined) return wrong('An ability names its targets in `targets`.');
  if (action !== 'ABILITY' && (ability ?? targets[0] ?? item) !== undefined)
    return wrong('Only the action ABILITY has `ability`, `targets` or `item`.');
  if (action !== 'ATTACK' && target !== undefined) return wrong('Only an attack has a target. A spell names its own.');
  if (action !== 'ATTACK' && minorSpell) return wrong('A minor spell is declared as an attack.');
  if (action === 'CAST' && !spell) return wrong('A cast needs a spell.');
  return action !== 'CAST' && spell ? wrong('A major spell is declared as a cast.') : undefined;
}

function objectionToAttack(state: DicelessState, user: Combatant, { target, minorSpell }: Move): Verdict {
  if (target === undefined) return undefined;
  const fighter = fighterIn(user.fight, target);
  if (!fighter || !isStanding(fighter) || !areOpponents(user, combatantIn(state, user.fight, target))) {
    return {
      rule: 'fight.attack',
      message: `${state.characters.get(target).sheet.name} is not a standing opponent of ${user.name}.`,
    };
  }
  if (!minorSpell) return undefined;
  if (user.sheet.magicalPotential === 0)
    return { rule: 'fight.minor-spell', message: `${user.name} has no active Magical Potential.` };
  return objectionToMagic(state, user.character);
}

const ACTION_TOLD = { ATTACK: 'an attack', CAST: 'a cast', ABILITY: 'an ability', PASS: 'a pass', YIELD: 'yielding' };

const against = ({ rule }: CombatSkill, message: string | undefined): Verdict =>
  message === undefined ? undefined : { rule, message };

function objectionToPairing({ houseRules }: DicelessState, { skill: id, action, minorSpell }: Move): Verdict {
  if (!id) return undefined;
  const skill = combatSkills[id];
  if (skill.goesWith.length === 0) return against(skill, `${skill.name} is a reaction, and can't be declared.`);
  if (!skill.goesWith.includes(action)) return against(skill, `${skill.name} doesn't go with ${ACTION_TOLD[action]}.`);
  if (skill.takesTheTurnUnder && houseRules[skill.takesTheTurnUnder] && action !== 'PASS')
    return against(skill, `At this table, ${skill.name} goes only with a pass.`);
  return skill.needsWeapon && minorSpell ? against(skill, `${skill.name} doesn't go with a minor spell.`) : undefined;
}

function objectionToSkillIn(state: DicelessState, user: Combatant, move: Move): Verdict {
  if (!move.skill) return undefined;
  const skill = combatSkills[move.skill];
  const target = move.target === undefined ? undefined : combatantIn(state, user.fight, move.target);
  return (
    objectionToPairing(state, move) ??
    objectionToSkill(user, skill) ??
    against(skill, skill.objection?.(user) ?? (target && skill.objectionToTarget?.(user, target)))
  );
}

function objectionOnTurnZero(state: DicelessState, { fight }: Combatant, { action, skill }: Move): Verdict {
  if (fight.turn > 0 || (skill ? comesFirst(state, combatSkills[skill]) : action === 'PASS')) return undefined;
  return { rule: 'skill.initiative', message: 'On turn 0 a fighter attacks with Initiative, or passes.' };
}

/** What anyone at the table can see is wrong with a declaration. It reads nothing of a sheet that is secret. */
export function openObjectionToMove(state: DicelessState, user: Combatant, move: Move): Verdict {
  const { target } = move;
  const skill = move.skill && combatSkills[move.skill];
  return (
    objectionToDeclaring(state, user) ??
    objectionToForm(move) ??
    objectionOnTurnZero(state, user, move) ??
    objectionToAttack(state, user, { ...move, minorSpell: false }) ??
    objectionToPairing(state, move) ??
    (skill && objectionToSpent(user, skill)) ??
    objectionToReach(state, user.character, move.targets ?? []) ??
    (skill && target !== undefined
      ? against(skill, skill.objectionToTarget?.(user, combatantIn(state, user.fight, target)))
      : undefined)
  );
}

/** The one judge of declarations: of those that are made, and of those that are listed as options. */
export function objectionToMove(state: DicelessState, user: Combatant, move: Move): Verdict {
  const use = useIn(move);
  return (
    objectionToDeclaring(state, user) ??
    objectionToForm(move) ??
    objectionOnTurnZero(state, user, move) ??
    objectionToAttack(state, user, move) ??
    objectionToSkillIn(state, user, move) ??
    (use && objectionToUse(state, user.character, use)) ??
    (move.spell && objectionToCast(state, { caster: user.id, spell: move.spell, fight: user.fight }))
  );
}
