import { fact, hit, inFight } from './facts.js';
import { Table } from './table.js';

/* The table's own rules in a few words. What is defined is named by its id, in capitals. */

type Definitions = Record<string, object>;

/** A table with these definitions, conditions first. */
export function tableWith({ conditions = {}, abilities = {}, items = {} }: Record<string, Definitions>): Table {
  const table = new Table();
  const shelves = { defineCondition: conditions, defineAbility: abilities, defineItem: items };
  for (const [command, shelf] of Object.entries(shelves))
    for (const [id, definition] of Object.entries(shelf))
      table.do(command, { id, name: id.toUpperCase(), ...definition });
  return table;
}

export const doing = (...effects: object[]) => ({ effects });
export const has = (...abilities: string[]) => ({ abilities });

export const use = (character: string, ability: string, ...targets: string[]) => ({
  character,
  action: 'ABILITY',
  ability,
  targets,
});

export const ofAbility = (ability: string, by?: string) => ({ ability, name: ability.toUpperCase(), by });
export const ofCondition = (condition: string, by?: string) => ({ condition, name: condition.toUpperCase(), by });

export const abilityUsed = (character: string, ability: string, targets: string[], fields: object = {}) =>
  fact('AbilityUsed', 'homebrew.abilities', character, { ...ofAbility(ability), targets, ...fields });

export const struck = (user: string, ability: string, target: string, toll: object) =>
  hit(user, target, { source: 'ABILITY', ...ofAbility(ability), ...toll }, 'homebrew.abilities');

export const wornDown = (by: string, condition: string, bearer: string, toll: object) =>
  hit(by, bearer, { source: 'CONDITION', ...ofCondition(condition), ...toll }, 'homebrew.conditions');

export const suffered = (character: string, toll: object) =>
  inFight('HitSuffered', 'homebrew.conditions', character, {
    source: 'CONDITION',
    guard: 0,
    hp: 0,
    severity: 'SERIOUS',
    ...toll,
  });

export const conditionBegan = (character: string, condition: string, fields: object = {}) =>
  fact('ConditionBegan', 'homebrew.conditions', character, { ...ofCondition(condition), ...fields });

export const conditionEnded = (character: string, condition: string, ending: string) =>
  fact('ConditionEnded', 'homebrew.conditions', character, { ...ofCondition(condition), ending });
