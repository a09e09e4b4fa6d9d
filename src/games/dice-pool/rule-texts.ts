import { diceRules, type Refuse, refuseByRule, type RuleText } from '../../engine/index.js';

export const ruleTexts = {
  ...diceRules,
  'dice-pool.check': {
    name: 'Skill checks',
    description:
      'A character rolls one die for each rank in the skill, after modifiers. One success passes, two are good, and three are serendipitous.',
    ruling: 'A skill that is not on the sheet has rank 0, and rank x is −1. With no dice, a check fails.',
  },
  'dice-pool.dice': {
    name: 'Any die',
    description: "Any die will do, or a coin. A success is a face above the die's average.",
    ruling: 'A coin has two sides, and heads is 2. A die with an odd number of sides is worse than even odds.',
  },
  'dice-pool.trivial': {
    name: 'Trivial actions',
    description: 'An average character manages a trivial action with no check, and one of rank x blunders it.',
    ruling: 'A GM says that an action is trivial. It passes at a modified rank of 0 or more.',
  },
  'dice-pool.resisted': {
    name: 'Resisted checks',
    description: "Each of the opponent's successes cancels one. A character of rank x gives their opponent +1.",
    ruling:
      'The net successes are graded, and equal successes are a draw. The +1 is given when exactly one modified rank is below 0.',
  },
  'dice-pool.prolonged': {
    name: 'Prolonged checks',
    description: 'A long effort takes several checks, of which most or all must pass.',
    ruling:
      'Most is more than half. It is rolled at once or check by check, and ends as soon as the remaining checks could change nothing.',
  },
} satisfies Record<string, RuleText>;

export type RuleId = keyof typeof ruleTexts;

export const refuse: Refuse<RuleId> = refuseByRule;
