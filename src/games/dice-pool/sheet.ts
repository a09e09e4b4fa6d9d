import type { Map } from 'immutable';
import type { z } from 'zod';
import {
  entryRef,
  type GameState,
  Input,
  listOf,
  Nested,
  type Objection,
  objectionToRepeats,
  shape,
  Text,
  text,
  upTo,
  Whole,
  whole,
} from '../../engine/index.js';
import { Needs } from './judge.js';

@Input('A skill and its rank.')
class DicePoolSkillInput {
  @Text('Any name. Case does not matter.') name!: string;
  @Whole('0 is average, and -1 is rank x.', { min: -1, limit: 'dice' }) rank!: number;
}

export class DicePoolSheetInput {
  @Nested(DicePoolSkillInput, 'The skills. Any other has rank 0.', upTo(1000)) skills!: readonly DicePoolSkillInput[];
}

const Skill = shape('DicePoolSkill', 'A skill and its rank.', {
  name: text('Any name. Case does not matter.'),
  rank: whole('0 is average, and −1 is rank x.'),
});

/** The sheet as it is shown. */
export const shownSheet = {
  skills: listOf(Skill, 'The skills. Any other has rank 0.'),
};

export const sidesOfDie = { min: 2, limit: 'sides' } as const;

export class DicePoolHouseRulesInput {
  @Whole('In the dice pool game: the sides of the usual die, which are 6 at first. 2 is a coin.', {
    ...sidesOfDie,
    default: 6,
  })
  sides!: number;
}

export const shownHouseRules = {
  sides: whole('The sides of the die that is rolled unless a check names another. 2 is a coin.'),
};

export const Modifier = shape('DicePoolModifier', 'A circumstance that raises or lowers a rank.', {
  name: text('What it is.'),
  value: whole('By how much.'),
});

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

export const ProlongedCheck = shape('DicePoolProlongedCheck', 'A prolonged check that is under way.', {
  begunBy: entryRef('The entry that began it.'),
  ...effortFields,
  ...tallyFields,
});
export type ProlongedCheck = z.infer<typeof ProlongedCheck>;

/** The prolonged check that each character has under way. */
export type Efforts = Map<string, ProlongedCheck>;

export type DicePoolState = GameState<DicePoolSheetInput, Efforts, DicePoolHouseRulesInput>;

export const objectionTo = ({ skills }: DicePoolSheetInput): Objection | undefined =>
  objectionToRepeats(
    'skill',
    skills.map(({ name }) => name),
  );
