import { hpOf } from '../character/character.js';
import { type Fight, type Fighter, standingIn } from '../fight/fight.js';
import type { DicelessState } from '../state.js';

function describe(state: DicelessState, { turn }: Fight, fighter: Fighter): unknown[] {
  const character = state.characters.get(fighter.character);
  const turnsLeft = (until: number | null): number => Math.max(0, (until ?? -1) - turn + 1);
  const effects = character.effects.map((id) => {
    const { kind, caster, bearers, power, guard, usesSpent, endsAt } = state.effects.get(id) ?? {};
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
