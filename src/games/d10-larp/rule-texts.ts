import { diceRules, type Refuse, refuseByRule, type RuleText } from '../../engine/index.js';

export const ruleTexts = {
  ...diceRules,
  'd10.challenge': {
    name: 'Challenges',
    description:
      "A d10 plus the pool and bonuses must beat a Narrator's target, or the defender's d10 and pool. Wildcards add up to ±5 at most. A tie goes to more skill dots, then to the defender.",
    ruling: 'A pool is an attribute plus the dots in a skill. A fixed target is a defender with no dots.',
  },
  'd10.fumbles': {
    name: 'Fumbles and two 10s',
    description: 'A natural 1 fails. If both roll a 10, both succeed.',
    ruling:
      "The defender's 1 matters only in a contested challenge. The effect of two 10s is the Narrator's to settle.",
  },
  'd10.chance-rolls': {
    name: 'Chance rolls',
    description: 'A character who is outmatched still has a normal success on a 10.',
    ruling:
      'A natural 10 that would lose is a chance roll, except in a contested challenge. Under the house rule LITERAL, any fixed target above the pool needs a 10.',
  },
  'd10.threat-range': {
    name: 'Threat range',
    description:
      'A success is exceptional if the die shows 10, or 9 or 8 with a wider threat range. Three dots widen it by one and five by two: of the skill in a static challenge, of the power or gift ladder in a mental or social one, or of a stock NPC.',
    ruling:
      'On a physical challenge each effect of +5 or more widens it by one, as Potence 3, Celerity 2 and a Deadly weapon do in an attack. A lesser effect is a wildcard.',
  },
  'd10.retests': {
    name: 'Retests',
    description: 'When someone spends Willpower or otherwise causes a retest, everyone rolls again.',
    ruling:
      "Only a loser retests, and the new result stands. A challenge has one Willpower retest, and the Narrator can grant others. A result is open until it is accepted, or the next challenge of one of its parties begins. Under the house rule retestsWait, a winner's player can't close it so while another player's character can still retest.",
  },
  'd10.rounds': {
    name: 'Rounds and actions',
    description: 'A character has one action a round, and more with Celerity or the like.',
    ruling: 'The Narrator begins each round. Outside of rounds, actions and attackers are not counted.',
  },
  'd10.contested': {
    name: 'Contested challenges',
    description:
      "With everyone's consent, the defender spends an action to attack in return. That attack does not count among the initiator's attackers.",
    ruling:
      "The two attack pools are compared. A consent serves for one challenge, and lapses with the round. An attack that the defender states with it replaces the one in another player's command.",
  },
  'd10.defenders': {
    name: 'The defender names the pool',
    description: 'An opposed challenge is rolled against the pool with which its target defends.',
    ruling:
      "An attacker may put the challenge to the defender, which spends the action, and wait. The defender names their own pool, or offers a contest. Under the house rule defendersChoose, a player must ask so before attacking another player's character.",
  },
  'd10.damage': {
    name: 'Damage',
    description: 'A Brutal weapon deals one more point.',
    ruling: 'Damage is an input, since the parent game sets it. It is dealt when the result is accepted.',
  },
  'd10.called-shots': {
    name: 'Called shots',
    description:
      'A called shot lands only on an exceptional success, and otherwise does no damage. To the head it is aggravated, or one point more if it already was, and kills a mortal stock NPC of rating 3 or less. What it does to a limb is up to the Narrator.',
    ruling:
      'It is declared before the first roll and holds through retests. An automatic exceptional does not land it.',
  },
  'd10.staking': {
    name: 'Staking and severing',
    description:
      'A Staking weapon in the heart stakes a vampire, or kills a mortal stock NPC of rating 3 or less. That, and severing a limb, takes a melee weapon with Potence 4 or Crinos form. A Brutal weapon, or an Impaling one to stake or a Deadly one to sever, needs only Potence 2 or Glabro form in melee, or at up to 10 steps Celerity 2 or an extra action.',
  },
  'd10.narrator': {
    name: "The Narrator's word",
    description: 'The Narrator settles open questions, and sets right damage, Willpower and what a called shot did.',
  },
} satisfies Record<string, RuleText>;

export type RuleId = keyof typeof ruleTexts;

export const refuse: Refuse<RuleId> = refuseByRule;
