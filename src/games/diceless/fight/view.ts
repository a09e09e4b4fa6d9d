import type { z } from 'zod';
import { characterRef, flag, identifier, listOf, shape, type Sight, text, whole } from '../../../engine/index.js';
import { CombatSkillName } from '../combat-skills/names.js';
import { Action, FighterStatus, Phase } from '../enums.js';
import { nameOfAbility } from '../homebrew/correct-use.js';
import { powerOf } from '../spells/casting.js';
import { SpellName } from '../spells/names.js';
import type { DicelessState } from '../state.js';
import { awaitedIn } from './awaiting.js';
import { combatantIn, isBarred, isHeldOff } from './combatant.js';
import type { Fight } from './fight.js';
import { isStalled } from './legal-moves.js';

const FighterView = shape('Fighter', "A character's part in a fight.", {
  character: characterRef('The character.'),
  side: text('The side that they fight for.'),
  status: FighterStatus,
  guard: whole('Their Guard in this fight.'),
  skillsSpent: listOf(CombatSkillName, 'The combat skills that they have used in it.'),
  heldOff: flag('Whether Longer reach keeps them from dealing damage this turn.'),
  barred: flag('Whether Measured advance keeps them from using skills this turn.'),
  offersTruce: flag('Whether they have offered a truce this turn.'),
});

const DeclarationView = shape('Declaration', 'What a fighter has said that they will do this turn.', {
  character: characterRef('The fighter.'),
  action: Action,
  target: characterRef('Whom they attack.').nullable(),
  skill: CombatSkillName.describe('The combat skill that they use.').nullable(),
  spell: SpellName.describe('The major spell that they cast.').nullable(),
  power: whole("The spell's power, which is 10 for a speciality.").nullable(),
  voided: flag('Whether the GM has voided the action.'),
  ability: identifier('The ability that they use.').nullable(),
  abilityName: text('What it is called.').nullable(),
  abilityTargets: listOf(characterRef('A target.'), 'Whom it is aimed at.').nullable(),
});

export const FightView = shape('Fight', 'A fight between two sides.', {
  id: identifier("The fight's id."),
  sides: listOf(text("A side's name."), 'The names of its two sides.'),
  turn: whole('The current turn, or the last one of a fight that is over. Turn 0 is for Initiative.'),
  phase: Phase,
  awaiting: listOf(
    characterRef('A fighter.'),
    'Who may move now. Those awaited for a reaction are shown only to GMs and their own players.',
  ),
  isStalled: flag("Whether nobody can declare, so that the turn waits for a GM's `timeOut`."),
  winner: text("The winning side's name.").nullable(),
  fighters: listOf(FighterView, 'Everyone who entered the fight.'),
  declarations: listOf(DeclarationView, "This turn's declarations so far."),
  sparring: flag('Whether the fighters will leave it as they entered it.'),
  deadlineSeconds: whole('How long the fight waits for a move, in real time.').nullable(),
  waitingSince: text(
    'The real time at which it began to wait, in ISO 8601. Only a fight with a deadline has one.',
  ).nullable(),
});

export const awaitedSeen = (state: DicelessState, fight: Fight, sight: Sight): string[] =>
  awaitedIn(state, fight).filter((character) => sight.sees(fight.phase === 'REACTING' ? 'OWNER' : 'TABLE', character));

export function viewFight(state: DicelessState, fight: Fight, sight: Sight): z.infer<typeof FightView> {
  const { id, sides, turn, phase, winner, sparring, deadlineSeconds } = fight;
  const isKnown = ({ character }: { character: string }): boolean => sight.knowsOf(character);
  const isOver = phase === 'OVER';
  return {
    id,
    sides,
    turn,
    phase,
    awaiting: awaitedSeen(state, fight, sight),
    isStalled: isStalled(state, fight),
    winner,
    fighters: fight.fighters.filter(isKnown).map(({ character, side, status, guard, skillsSpent }) => {
      const combatant = combatantIn(state, fight, character);
      const [heldOff, barred] = [!isOver && isHeldOff(combatant), !isOver && isBarred(combatant)];
      return {
        character,
        side,
        status,
        guard,
        skillsSpent,
        heldOff,
        barred,
        offersTruce: fight.truceOffers.includes(character),
      };
    }),
    declarations: fight.moves.filter(isKnown).map(({ character, action, target, skill, spell, ability, targets }) => ({
      character,
      action,
      target: target !== undefined && sight.knowsOf(target) ? target : null,
      skill: skill ?? null,
      spell: spell?.name ?? null,
      power: spell ? powerOf(spell) : null,
      voided: fight.voided.includes(character),
      ability: ability ?? null,
      abilityName: ability === undefined ? null : nameOfAbility(state, ability),
      abilityTargets: targets?.filter((aimedAt) => sight.knowsOf(aimedAt)) ?? null,
    })),
    sparring,
    deadlineSeconds,
    waitingSince: deadlineSeconds === null || isOver ? null : fight.waitingSince,
  };
}
