import { type Character, hpOf } from '../character/character.js';
import type { Effect } from '../effects/effect.js';
import type { EveryField } from '../every-field.js';
import { type Fight, type Fighter, standingIn, type TurnRecord } from '../fight/fight.js';
import type { DicelessState } from '../state.js';

/** Every field but those that are left out by name, so that a new one fails to compile until it is put on one side. */
type AllBut<Shape, LeftOut extends keyof Shape> = Record<Exclude<keyof Shape, LeftOut>, unknown>;

/** What a duel never changes in those who are standing. */
type FixedInCharacter =
  | 'id'
  | 'origin'
  | 'sheet'
  | 'hidden'
  | 'hiding'
  | 'firstSeen'
  | 'fight'
  | 'diedAt'
  | 'adapted'
  | 'nextSpellVetoed'
  | 'standingAnswers'
  | 'consents'
  | 'study'
  | 'skillPointsSpent';
type FixedInFighter = 'character' | 'side' | 'conditionBefore' | 'enteredAt';
type FixedInFight = 'id' | 'origin' | 'sides' | 'sparring' | 'deadlineSeconds';
/** An enchantment is named by its id, which stands for these. */
type FixedInEffect = 'id' | 'name' | 'grant' | 'shifts';

function effectKey(state: DicelessState, id: string): string {
  const effect = state.effects.get(id);
  if (!effect) return '';
  const { kind, caster, bearers, power, guard, usesSpent, endsAt } = effect;
  const key: AllBut<Effect, FixedInEffect | 'description'> = {
    kind: kind === 'ENCHANTMENT' ? id : kind,
    caster,
    bearers,
    power,
    guard,
    usesSpent,
    endsAt,
  };
  return Object.values(key).join('/');
}

function characterKey(state: DicelessState, character: Character): unknown[] {
  // Only a physician reads `tended`, and works after a fight.
  const key: AllBut<Character, FixedInCharacter | 'tended'> = {
    wounds: hpOf(character),
    rageHp: character.rageHp,
    sanityLost: character.sanityLost,
    permanentSanityLost: character.permanentSanityLost,
    strainEndsAt: character.strainEndsAt !== null,
    spellsSpent: character.spellsSpent,
    escapeSpent: character.escapeSpent,
    effects: character.effects
      .map((id) => effectKey(state, id))
      .sort()
      .join('+'),
  };
  return Object.values(key);
}

function fighterKey(state: DicelessState, { turn }: Fight, fighter: Fighter): unknown[] {
  const turnsLeft = (until: number | null): number => Math.max(0, (until ?? -1) - turn + 1);
  // Only those who are standing have a key.
  const key: AllBut<Fighter, FixedInFighter | 'status'> = {
    guard: fighter.guard,
    skillsSpent: fighter.skillsSpent.toSorted().join('+'),
    hasRaged: fighter.hasRaged,
    shieldDropped: fighter.shieldDropped,
    furyUntil: turnsLeft(fighter.furyUntil),
    heldOffUntil: turnsLeft(fighter.heldOffUntil),
    barredUntil: turnsLeft(fighter.barredUntil),
  };
  return Object.values(key).concat(characterKey(state, state.characters.get(fighter.character)));
}

function isBlankTurn({ moves, reactions, voided, vetoed, truceOffers }: TurnRecord): boolean {
  const said: EveryField<TurnRecord> = { moves, reactions, voided, vetoed, truceOffers };
  return moves.length === 0 && Object.values(said).every(({ length }) => length === 0);
}

/**
 * Names a position at the start of a turn by all that a duel can change and its rules can read, and not by how or
 * when it was reached. Once anything has been said in the turn there is no name.
 */
export function positionKey(state: DicelessState, fight: Fight): string | undefined {
  if (!isBlankTurn(fight)) return undefined;
  // A turn starts with declarations, and has no winner yet.
  const key: AllBut<Fight, FixedInFight | keyof TurnRecord | 'phase' | 'winner' | 'waitingSince'> = {
    turn: fight.turn === 0,
    fighters: standingIn(fight).map((fighter) => fighterKey(state, fight, fighter)),
  };
  return Object.values(key).join();
}
