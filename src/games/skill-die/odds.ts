import { Choice, flag, Odds, openQuery, Parameters, shape, Whole } from '../../engine/index.js';
import { dice, Die } from './die.js';
import { isImpossible, opposedOdds, testOdds, TwoSuccesses } from './judge.js';
import { ratings } from './sheet.js';
import { difficulties } from './simple-test.js';

@Parameters<SkillDieOddsParameters>({
  check(given) {
    if ((given.difficulty === undefined) === (given.opponentSkill === undefined))
      return { field: 'difficulty', message: 'Give either `difficulty`, or `opponentSkill`.' };
    const { bestSkill, name } = dice[given.die];
    const field = (['skill', 'opponentSkill'] as const).find((skill) => (given[skill] ?? 0) > bestSkill);
    return field && { field, message: `With the ${name}, ${field} is at most ${bestSkill}.` };
  },
})
class SkillDieOddsParameters {
  @Whole('The rating in the skill.', ratings) skill!: number;
  @Whole('For a simple test: the total that is needed.', { ...difficulties, optional: true }) difficulty?: number;
  @Whole("For an opposed test: the opponent's rating.", { ...ratings, optional: true }) opponentSkill?: number;
  @Choice(Die, 'The die.', { default: 'SYMBOL' }) die!: Die;
  @Choice(TwoSuccesses, 'What two success symbols mean in an opposed test.', { default: 'DRAW' })
  twoSuccesses!: TwoSuccesses;
}

export const skillDieOdds = openQuery({
  name: 'skillDieOdds',
  description: 'The exact odds of a simple or an opposed test in the skill die game. It needs no token.',
  route: 'GET /v1/odds/skill-die',
  input: SkillDieOddsParameters,
  output: shape('SkillDieOdds', 'The exact chances of a test.', {
    ...Odds.shape,
    impossible: flag('Whether no number could pass. Such a test is rolled only as a long shot, which has these odds.'),
  }),
  run: ({ skill, difficulty, opponentSkill = 0, die, twoSuccesses }) =>
    difficulty === undefined
      ? { ...opposedOdds(die, [skill, opponentSkill], twoSuccesses), impossible: false }
      : { ...testOdds(die, skill, difficulty), impossible: isImpossible(die, skill, difficulty) },
});
