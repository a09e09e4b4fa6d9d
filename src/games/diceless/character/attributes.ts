import { sum } from '../../../engine/index.js';
import { effectsOn } from '../effects/lookups.js';
import { Attribute } from '../enums.js';
import { conditionsOn } from '../homebrew/conditions-in-force.js';
import type { DicelessState } from '../state.js';
import type { Character } from './character.js';
import { ATTRIBUTE_KEYS, Attributes } from './sheet.js';

/** The attributes that tests and the order of a turn read. A skill's requirements read the sheet's own. */
export function attributesOf(
  state: DicelessState,
  character: Character,
  conditions = conditionsOn(state, character),
): Attributes {
  const { attributes } = character.sheet;
  if (character.effects.length + conditions.length === 0) return attributes;
  const shifts = [
    ...effectsOn(state, character, 'ENCHANTMENT').map((enchantment) => enchantment.shifts),
    ...conditions.map(({ condition }) => condition.attributes),
  ];
  const shifted = (key: keyof Attributes): number => attributes[key] + sum(shifts.map((shift) => shift?.[key] ?? 0));
  return {
    str: shifted('str'),
    dex: shifted('dex'),
    con: shifted('con'),
    int: shifted('int'),
    wis: shifted('wis'),
    cha: shifted('cha'),
  };
}

export const scoreOf = (state: DicelessState, character: string, attribute: Attribute): number =>
  attributesOf(state, state.characters.get(character))[ATTRIBUTE_KEYS[attribute]];
