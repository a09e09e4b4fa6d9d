import { type Actor, present, requireControl, uphold } from '../../../engine/index.js';
import { combatSkills } from '../combat-skills/index.js';
import { type DicelessCommand, type DicelessDraft, refuse } from '../command.js';
import {
  authorizeCast,
  charactersInCasting,
  completeCasting,
  isOpenCasting,
  requireWillingTargets,
} from '../spells/cast-input.js';
import { powerOf } from '../spells/casting.js';
import { bringVetoIntoTurn } from '../spells/veto.js';
import type { DicelessState } from '../state.js';
import type { CombatSkillName } from '../words.js';
import { type Combatant, combatantIn } from './combatant.js';
import { fightOf, isStanding, type Move } from './fight.js';
import { objectionToMove, openObjectionToMove, yetToDeclare } from './legal-moves.js';

export interface Declaration extends Move {
  readonly turn?: number;
}

/** The character as a standing fighter, on the turn that their command names. */
export function fighterOnTurn(state: DicelessState, character: string, turn?: number): Combatant {
  const fight = fightOf(state, character);
  if (!fight) refuse('fight.sides', `${state.characters.get(character).sheet.name} is not in a fight.`);
  const user = combatantIn(state, fight, character);
  if (!isStanding(user.fighter)) refuse('fight.defeat', `${user.name} is defeated.`);
  if (turn !== undefined && turn !== fight.turn)
    refuse('fight.turn', `That was for turn ${turn}, and the fight is on turn ${fight.turn}.`);
  return user;
}

export function spendSkill(draft: DicelessDraft, fight: string, character: string, skill: CombatSkillName): void {
  draft.emit({ type: 'CombatSkillSpent', rule: combatSkills[skill].rule, fight, character, skill });
  combatSkills[skill].whenSpent?.(draft, character);
}

export function makeMove(draft: DicelessDraft, { turn, ...move }: Declaration): void {
  const user = fighterOnTurn(draft.state, move.character, turn);
  uphold(objectionToMove(draft.state, user, move));
  const { character, action, target, skill, minorSpell, spell } = move;
  draft.emit({
    type: 'Declared',
    rule: 'fight.declaration',
    fight: user.fight.id,
    character,
    turn: user.fight.turn,
    action,
    target,
    skill,
    ...(minorSpell && { minorSpell }),
    ...(spell && {
      spell: spell.name,
      power: powerOf(spell),
      spellTargets: spell.targets.map((aimed) => aimed.character),
      casting: spell,
    }),
  });
  if (skill) spendSkill(draft, user.fight.id, character, skill);
  if (spell) bringVetoIntoTurn(draft, user.fight.id, character);
}

/** Refuses these fighters' declarations if someone else with a lower DEX has yet to make theirs. */
function keepOrder(state: DicelessState, declarers: readonly string[]): void {
  const fight = declarers[0] === undefined ? undefined : fightOf(state, declarers[0]);
  if (!fight || state.houseRules.declarationOrder === 'FREE') return;
  const waiting = yetToDeclare(state, fight);
  const last = waiting.findLastIndex(({ id }) => declarers.includes(id));
  const skipped = waiting.find(({ id }, place) => place < last && !declarers.includes(id));
  if (skipped) refuse('fight.order', `${skipped.name} declares first.`);
}

function checkMoveOpenly(state: DicelessState, { turn, ...move }: Declaration, actor: Actor): void {
  if (move.spell) requireWillingTargets(state, move.character, move.spell, actor);
  uphold(openObjectionToMove(state, fighterOnTurn(state, move.character, turn), move));
}

export const declare = {
  characters: ({ character, target, spell }) => [...present(character, target), ...charactersInCasting(spell)],
  complete: (input) => (input.spell ? { ...input, spell: completeCasting(input.character, input.spell) } : input),
  authorize(state, { character, spell }, actor) {
    requireControl(actor, state.characters.get(character).sheet);
    if (spell) authorizeCast(state, character, spell, actor);
  },
  checkWhenGiven(state, { character }) {
    keepOrder(state, [character]);
  },
  checkOpenly(state, declaration, actor) {
    keepOrder(state, [declaration.character]);
    checkMoveOpenly(state, declaration, actor);
  },
  placing: (state, { character, turn }) => ({ fight: fightOf(state, character)?.id, part: 'DECLARING', turn }),
  isReadable: ({ character, spell }, sight) => !spell || isOpenCasting(spell) || sight.sees('OWNER', character),
  decide: makeMove,
} satisfies DicelessCommand<Declaration>;

export interface Declarations {
  readonly declarations: readonly Declaration[];
}

export const declareMany: DicelessCommand<Declarations> = {
  characters: ({ declarations }) => declarations.flatMap(declare.characters),
  complete: ({ declarations }) => ({ declarations: declarations.map(declare.complete) }),
  authorize(state, { declarations }, actor) {
    for (const declaration of declarations) declare.authorize(state, declaration, actor);
  },
  checkWhenGiven(state, { declarations }) {
    keepOrder(
      state,
      declarations.map(({ character }) => character),
    );
  },
  checkOpenly(state, { declarations }, actor) {
    keepOrder(
      state,
      declarations.map(({ character }) => character),
    );
    for (const declaration of declarations) checkMoveOpenly(state, declaration, actor);
  },
  placing: (state, { declarations: [first] }) => first && declare.placing(state, first),
  isReadable: ({ declarations }, sight) => declarations.every((declaration) => declare.isReadable(declaration, sight)),
  decide(draft, { declarations }) {
    const fights = new Set(declarations.map(({ character }) => fighterOnTurn(draft.state, character).fight.id));
    if (fights.size > 1) refuse('fight.declaration', 'Declarations that are made together must be in one fight.');
    for (const declaration of declarations) makeMove(draft, declaration);
  },
};
