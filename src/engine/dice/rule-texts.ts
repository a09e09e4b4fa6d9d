import { type RuleText, tableRules } from '../catalogue.js';

/** The rules that hold in every game with dice. */
export const diceRules = {
  ...tableRules,
  'dice.sheets': {
    name: 'The sheet',
    description: "A player makes and edits their own PCs. NPCs, and a character's kind and owner, are a GM's.",
  },
  'dice.rolls': {
    name: 'Dice never reroll',
    description:
      "Each die falls from its entry's secret seed. A retcon judges the same faces again, and a pool that it changes keeps the dice that it can.",
  },
  'dice.typed-in': {
    name: 'Real dice',
    description:
      "A GM may type in the faces of real dice, and so may a character's player under the house rule typedDice. Such a roll is marked.",
  },
  'dice.secret': {
    name: 'Secret rolls',
    description: 'A GM may roll in secret. Nobody else sees that entry, not even the player of a character in it.',
  },
  'dice.odds': {
    name: 'Odds',
    description:
      'A dry run rolls nothing, and gives the exact odds. They are shown only to those who may see every number behind them.',
  },
} satisfies Record<string, RuleText>;

export type DiceRule = keyof typeof diceRules;
