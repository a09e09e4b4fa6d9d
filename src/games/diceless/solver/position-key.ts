import type { BasicCharacter } from '../../../engine/index.js';
import { type Character, hpOf } from '../character/character.js';
import type { Effect } from '../effects/effect.js';
import { type Fight, type Fighter, standingIn } from '../fight/fight.js';
import type { DicelessState } from '../state.js';

/** Accepts a shape only if each field is listed: as in the key, or as one that makes no difference within a duel. */
type Sorted<Shape, InKey extends keyof Shape, LeftOut extends keyof Shape> = Pick<Shape, InKey | LeftOut> &
  Record<Exclude<keyof Shape, InKey | LeftOut>, 'Put it in the position key, or list it as left out.'>;

type KeyedFight = Sorted<
  Fight,
  'turn' | 'fighters' | 'moves' | 'voided' | 'vetoed' | 'truceOffers',
  'id' | 'origin' | 'sides' | 'sparring' | 'deadlineSeconds' | 'waitingSince' | 'phase' | 'winner' | 'reactions'
>;
type KeyedFighter = Sorted<
  Fighter,
  'status' | 'guard' | 'skillsSpent' | 'hasRaged' | 'shieldDropped' | `${'fury' | 'heldOff' | 'barred'}Until`,
  'character' | 'side' | 'wearBefore' | 'enteredAt' | 'enteredOnTurn' | 'lastTarget'
>;
type KeyedCharacter = Sorted<
  Character,
  | 'wounds'
  | 'rageHp'
  | 'sanityLost'
  | 'permanentSanityLost'
  | 'strainEndsAt'
  | 'spellsSpent'
  | 'escapeSpent'
  | 'effects',
  | keyof BasicCharacter<Character['sheet']>
  | 'tended'
  | 'fight'
  | 'diedAt'
  | 'adapted'
  | 'nextSpellVetoed'
  | 'standingAnswers'
  | 'consents'
  | 'study'
  | 'skillPointsSpent'
  | 'rest'
  | 'retired'
  // A duel in which any of these would count is refused.
  | 'afflictions'
  | 'abilityUses'
  | 'items'
>;
type KeyedEffect = Sorted<
  Effect,
  'id' | 'kind' | 'caster' | 'bearers' | 'power' | 'guard' | 'usesSpent' | 'endsAt',
  'name' | 'description' | 'grant' | 'shifts'
>;

function describe(state: DicelessState, { turn }: KeyedFight, fighter: KeyedFighter): unknown[] {
  const character: KeyedCharacter = state.characters.get(fighter.character);
  const turnsLeft = (until: number | null): number => Math.max(0, (until ?? -1) - turn + 1);
  const effects = character.effects.map((id) => {
    const effect: KeyedEffect | undefined = state.effects.get(id);
    const { kind, caster, bearers, power, guard, usesSpent, endsAt } = effect ?? {};
    return [kind === 'ENCHANTMENT' ? id : kind, caster, bearers, power, guard, usesSpent, endsAt].join('/');
  });
  return [
    fighter.guard,
    fighter.skillsSpent.toSorted().join('+'),
    fighter.hasRaged,
    fighter.shieldDropped,
    turnsLeft(fighter.furyUntil),
    turnsLeft(fighter.heldOffUntil),
    turnsLeft(fighter.barredUntil),
    hpOf(character),
    character.rageHp,
    character.sanityLost,
    character.permanentSanityLost,
    character.strainEndsAt !== null,
    character.spellsSpent,
    character.escapeSpent,
    effects.sort().join('+'),
  ];
}

/**
 * Names a position at the start of a turn by all that a duel can change and its rules can read, and not by how or
 * when it was reached. Once anything has been said in the turn there is no name.
 */
export function positionKey(state: DicelessState, fight: Fight): string | undefined {
  const { moves, voided, vetoed, truceOffers } = fight;
  if (moves.length + voided.length + vetoed.length + truceOffers.length > 0) return undefined;
  return [fight.turn === 0, ...standingIn(fight).map((fighter) => describe(state, fight, fighter))].join();
}
