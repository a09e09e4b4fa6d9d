import type { Map } from 'immutable';
import type { z } from 'zod';
import {
  type DiceState,
  entryRef,
  findNamed,
  houseRuleFields,
  listOf,
  objectionToRepeats,
  shape,
  SHEET_IS_SECRET,
  sheetFields,
  sheetOf,
  type SheetRules,
  sum,
  text,
  viewFields,
  whole,
} from '../../engine/index.js';
import { Needs } from './judge.js';

const Skill = shape('DicePoolSkill', 'A skill and its rank.', {
  name: text('Any name. Case does not matter.'),
  rank: whole('0 is average, and −1 is rank x.'),
});

export const Sheet = shape('DicePoolSheet', 'A sheet of the dice pool game.', {
  ...sheetFields,
  skills: listOf(Skill, 'The skills. Any other has rank 0.'),
});
export type Sheet = z.infer<typeof Sheet>;

export const HouseRules = shape('DicePoolHouseRules', 'The house rules of a dice pool campaign.', {
  ...houseRuleFields,
  sides: whole('The sides of the die that is rolled unless a check names another. 2 is a coin.'),
});
export type HouseRules = z.infer<typeof HouseRules>;

export const Modifier = shape('DicePoolModifier', 'A circumstance that raises or lowers a rank.', {
  name: text('What it is.'),
  value: whole('By how much.'),
});
export type Modifier = z.infer<typeof Modifier>;

export const checkFields = {
  skill: text('The skill.'),
  modifiers: listOf(Modifier, 'What raised or lowered its rank.'),
};

export const effortFields = {
  ...checkFields,
  sides: whole('The sides of each die.'),
  checks: whole('How many checks it takes at most.'),
  needs: Needs,
};

export const tallyFields = { passed: whole('How many checks passed.'), failed: whole('How many failed.') };

const ProlongedCheck = shape('DicePoolProlongedCheck', 'A prolonged check that is under way.', {
  begunBy: entryRef('The entry that began it.'),
  ...effortFields,
  ...tallyFields,
});
export type ProlongedCheck = z.infer<typeof ProlongedCheck>;

/** The prolonged check that each character has under way. */
export type Efforts = Map<string, ProlongedCheck>;

export type DicePoolState = DiceState<Sheet, HouseRules, Efforts>;

export const DicePoolCharacter = shape('DicePoolCharacter', 'A character of the dice pool game.', {
  ...viewFields,
  sheet: Sheet.describe(SHEET_IS_SECRET).nullable(),
  prolongedCheck: ProlongedCheck.nullable(),
});

export interface Attempt {
  readonly character: string;
  readonly skill: string;
  readonly modifiers: readonly Modifier[];
}

export function modifiedRank(state: DicePoolState, { character, skill, modifiers }: Attempt): number {
  return (findNamed(sheetOf(state, character).skills, skill)?.rank ?? 0) + sum(modifiers.map(({ value }) => value));
}

export const table: SheetRules<'DicePool', Sheet, HouseRules> = {
  prefix: 'DicePool',
  sheet: Sheet,
  sheetChanges: shape('DicePoolSheetChanges', 'The fields of a sheet that were set.', Sheet.partial().shape),
  houseRuleChanges: shape('DicePoolHouseRuleChanges', 'The house rules that were set.', HouseRules.partial().shape),
  objectionTo: ({ skills }) =>
    objectionToRepeats(
      'skill',
      skills.map(({ name }) => name),
    ),
};
