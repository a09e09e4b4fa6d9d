import type { z } from 'zod';
import {
  type BasicSheet,
  Choice,
  Flag,
  flag,
  listOf,
  no,
  type Objection,
  objectionToRepeats,
  shape,
  text,
  whole,
} from '../../engine/index.js';
import type { D10LarpSheetInput } from './sheet-input.js';
import { ChanceRolls, Creature, Form, Quality } from './words.js';

const Trait = shape('D10LarpTrait', 'A skill or a power, and its dots.', {
  name: text('Any name. Case does not matter.'),
  dots: whole('Its dots. For a gift or an Art, those of its ladder.'),
});

export const Weapon = shape('D10LarpWeapon', 'A weapon.', {
  name: text('Any name. Case does not matter.'),
  ranged: flag('False for a melee weapon.'),
  damage: whole('What a hit deals, before Brutal.'),
  aggravated: flag('Whether its damage is aggravated.'),
  qualities: listOf(Quality, 'Its qualities.'),
});
export type Weapon = z.infer<typeof Weapon>;

/** The sheet as it is shown. */
export const shownSheet = {
  attributes: shape('D10LarpAttributes', 'The three attributes.', {
    physical: whole('The base of physical pools.'),
    social: whole('The base of social pools.'),
    mental: whole('The base of mental pools.'),
  }),
  skills: listOf(Trait, 'The skills. Any other has no dots.'),
  powers: listOf(Trait, 'Disciplines, Arcanoi, gifts and Arts, for the threat range of mental and social challenges.'),
  willpower: whole('Willpower when none is spent.'),
  creature: Creature,
  form: Form,
  potence: whole('Dots in Potence.'),
  celerity: whole('Dots in Celerity.'),
  extraActions: whole('The actions a round that active powers add to the first.'),
  stockRating: whole('The dots of a stock NPC, and 0 for anyone else.'),
  stakeable: flag('False for a vampire whom no stake can hold.'),
  weapons: listOf(Weapon, 'The weapons, natural ones too.'),
};

export type Sheet = BasicSheet & D10LarpSheetInput;

const DEFENDERS_CHOOSE = "Whether a player who attacks another's PC must put the challenge to them, and wait.";
const RETESTS_WAIT = "Whether a winner's player must let another's PC retest before beginning a new challenge.";

export class D10LarpHouseRulesInput {
  @Choice(ChanceRolls, 'In the d10 LARP game: what counts as a chance roll.', { default: 'WHEN_OUT_OF_REACH' })
  chanceRolls!: ChanceRolls;
  @Flag(`${DEFENDERS_CHOOSE} For the d10 LARP game.`, no) defendersChoose!: boolean;
  @Flag(`${RETESTS_WAIT} For the d10 LARP game.`, no) retestsWait!: boolean;
}

export const shownHouseRules = {
  chanceRolls: ChanceRolls,
  defendersChoose: flag(DEFENDERS_CHOOSE),
  retestsWait: flag(RETESTS_WAIT),
};

const namesOf = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name);

export function objectionTo({
  kind,
  stockRating,
  creature,
  form,
  skills,
  powers,
  weapons,
}: Sheet): Objection | undefined {
  if (stockRating > 0 && kind !== 'NPC') return { rule: 'dice.sheets', message: 'Only an NPC has a stock rating.' };
  if (form !== 'OTHER' && creature !== 'SHIFTER')
    return { rule: 'dice.sheets', message: 'Only a shifter takes Glabro or Crinos form.' };
  return (
    objectionToRepeats('skill', namesOf(skills)) ??
    objectionToRepeats('power', namesOf(powers)) ??
    objectionToRepeats('weapon', namesOf(weapons))
  );
}
