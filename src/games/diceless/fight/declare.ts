import {
  type Actor,
  Choice,
  Flag,
  Id,
  Input,
  Nested,
  optional,
  present,
  requireControl,
  uphold,
  Whole,
  within,
} from '../../../engine/index.js';
import { combatSkills } from '../combat-skills/index.js';
import { CombatSkillName } from '../combat-skills/names.js';
import { byItsPlayer, type DicelessCommand, type DicelessDraft, ForCharacterInput, refuse } from '../command.js';
import { Action } from '../enums.js';
import { abilityFields } from '../homebrew/ability-fields.js';
import { spendAbility } from '../homebrew/ability-sources.js';
import { powerOf } from '../spells/casting.js';
import {
  authorizeCast,
  charactersInCasting,
  completeCasting,
  isOpenCasting,
  requireWillingTargets,
  SpellInput,
} from '../spells/spell-input.js';
import { bringVetoIntoTurn } from '../spells/veto.js';
import type { DicelessState } from '../state.js';
import { type Combatant, combatantIn } from './combatant.js';
import { correctMoves } from './correct-moves.js';
import { TURN } from './fight-input.js';
import { isStanding, useIn } from './fight.js';
import { objectionToMove, openObjectionToMove, yetToDeclare } from './legal-moves.js';
import { fightOf } from './lookups.js';
import { trimMove } from './trim-move.js';

@Input('Says what a fighter does this turn. The last declaration resolves the turn, unless someone can react.')
export class DeclareInput extends ForCharacterInput {
  @Choice(Action, 'The action.') action!: Action;
  @Id('Whom an attack is on.', optional) target?: string;
  @Choice(CombatSkillName, 'A combat skill to use with it.', optional) skill?: CombatSkillName;
  @Flag('Whether the attack is a minor spell, and not the weapon.', optional) minorSpell?: boolean;
  @Nested(SpellInput, 'The spell that is cast.', optional) spell?: SpellInput;
  @Id("The ability that is used: the character's own, or that of an item which they carry.", optional) ability?: string;
  @abilityFields.targets targets?: readonly string[];
  @abilityFields.item item?: string;
  @Whole(TURN, { optional: true, min: 0 }) turn?: number;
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

export function makeMove(draft: DicelessDraft, { turn, ...move }: DeclareInput): void {
  const user = fighterOnTurn(draft.state, move.character, turn);
  uphold(objectionToMove(draft.state, user, move));
  const { character, action, target, skill, minorSpell, spell } = move;
  const use = useIn(move);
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
    ...(use && { ability: use.ability, abilityTargets: use.targets ?? [] }),
  });
  if (skill) spendSkill(draft, user.fight.id, character, skill);
  if (use) spendAbility(draft, character, use);
  if (spell) bringVetoIntoTurn(draft, user.fight.id, character);
}

/** Refuses these fighters' declarations if someone else with a lower DEX has yet to make theirs. */
export function keepOrder(state: DicelessState, declarers: readonly string[]): void {
  const fight = declarers[0] === undefined ? undefined : fightOf(state, declarers[0]);
  if (!fight || state.houseRules.declarationOrder === 'FREE') return;
  const waiting = yetToDeclare(state, fight);
  const last = waiting.findLastIndex(({ id }) => declarers.includes(id));
  const skipped = waiting.find(({ id }, place) => place < last && !declarers.includes(id));
  if (skipped) refuse('fight.order', `${skipped.name} declares first.`);
}

export function checkMoveOpenly(state: DicelessState, { turn, ...move }: DeclareInput, actor: Actor): void {
  if (move.spell) requireWillingTargets(state, move.character, move.spell, actor);
  uphold(openObjectionToMove(state, fighterOnTurn(state, move.character, turn), move));
}

export const declare = {
  input: DeclareInput,
  unplaced: ({ turn, ...input }) => input,
  characters: ({ character, target, spell, targets = [] }) => [
    ...present(character, target),
    ...charactersInCasting(spell),
    ...targets,
  ],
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
  trim: trimMove,
  movers: byItsPlayer.characters,
  corrections: (move, told) =>
    within(correctMoves([move], { ...told, given: [told.given] }), ([corrected = move]) => corrected),
} satisfies DicelessCommand<DeclareInput>;
