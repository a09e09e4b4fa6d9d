import { attributesOf } from '../character/attributes.js';
import type { Character } from '../character/character.js';
import type { Sheet } from '../character/sheet.js';
import type { Verdict } from '../command.js';
import { conditionsOn, type InForce, objectionOfConditions } from '../homebrew/conditions-in-force.js';
import type { DicelessState } from '../state.js';
import { type Fight, type Fighter, fighterIn, standingIn } from './fight.js';

/** A fighter with all that the rules read of them, at one moment. */
export interface Combatant {
  readonly id: string;
  readonly name: string;
  readonly character: Character;
  readonly sheet: Sheet;
  readonly fighter: Fighter;
  readonly fight: Fight;
  readonly dex: number;
  readonly holdsShield: boolean;
  readonly conditions: readonly InForce[];
}

function describe(state: DicelessState, fight: Fight, fighter: Fighter): Combatant {
  const character = state.characters.get(fighter.character);
  const { id, sheet } = character;
  const holdsShield = sheet.shield && !fighter.shieldDropped;
  const conditions = conditionsOn(state, character);
  return {
    id,
    name: sheet.name,
    character,
    sheet,
    fighter,
    fight,
    dex: attributesOf(state, character, conditions).dex,
    holdsShield,
    conditions,
  };
}

/** For a character who is known to have entered the fight. */
export function combatantIn(state: DicelessState, fight: Fight, character: string): Combatant {
  const fighter = fighterIn(fight, character);
  if (!fighter) throw new Error(`"${character}" never entered the fight "${fight.id}".`);
  return describe(state, fight, fighter);
}

/** Those who are standing, in ascending DEX. The sort is stable, so ties keep the fight's own order. */
export function standingByDex(state: DicelessState, fight: Fight): Combatant[] {
  return standingIn(fight)
    .map((fighter) => describe(state, fight, fighter))
    .sort((a, b) => a.dex - b.dex);
}

export const areOpponents = (a: Combatant, b: Combatant): boolean => a.fighter.side !== b.fighter.side;

const lasts = (until: number | null, { turn }: Fight): boolean => until !== null && turn <= until;

export const isFurious = ({ fighter, fight }: Combatant): boolean => lasts(fighter.furyUntil, fight);

export const isHeldOff = ({ fighter, fight }: Combatant): boolean => lasts(fighter.heldOffUntil, fight);

export const isBarred = ({ fighter, fight }: Combatant): boolean => lasts(fighter.barredUntil, fight);

export const objectionToMoving = ({ name, conditions }: Combatant): Verdict =>
  objectionOfConditions(name, conditions, 'losesAction');
