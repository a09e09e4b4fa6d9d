import { diceRules, type Refuse, refuseByRule, type RuleText } from '../../engine/index.js';

export const ruleTexts = {
  ...diceRules,
  'skill-die.die': {
    name: 'The die',
    description:
      "The symbol die shows failure, 1, 2, 3, 4 and success. The author's revision uses a plain d6, with no automatic results.",
    ruling: 'The house rule `die` picks one. Skills run from 0 to 6 with the symbol die, and from 0 to 4 with the d6.',
  },
  'skill-die.simple-test': {
    name: 'Simple tests',
    description:
      'The number rolled plus the skill must reach a difficulty of 1 to 10. The success symbol passes superbly, and the failure symbol fails miserably.',
  },
  'skill-die.trivial': {
    name: 'Trivial tests',
    description: 'What nobody should fail is not rolled for.',
    ruling: 'A GM marks a test as trivial, and it passes.',
  },
  'skill-die.impossible': {
    name: 'Impossible tests',
    description: 'Nobody may try the impossible in the hope of a success symbol.',
    ruling: "A test that the die's best number can't pass is refused, unless a GM marks it a long shot.",
  },
  'skill-die.opposed-test': {
    name: 'Opposed tests',
    description: 'Both roll and add a skill, and the higher total wins. With two failure symbols both fail miserably.',
    ruling:
      'A lone success symbol beats anything, and a lone failure symbol loses to anything. Equal totals draw. A GM says beforehand whether two success symbols are a draw or a success for both.',
  },
  'skill-die.expertise': {
    name: 'Areas of expertise',
    description: 'Each point of Knowledge gives one area in which the character is an expert.',
    ruling: 'A sheet may list fewer. A fitting one answers without a roll if a GM says so.',
  },
} satisfies Record<string, RuleText>;

export type RuleId = keyof typeof ruleTexts;

export const refuse: Refuse<RuleId> = refuseByRule;
