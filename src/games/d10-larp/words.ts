import type { z } from 'zod';
import { choice } from '../../engine/index.js';

export const Attribute = choice('D10LarpAttribute', 'The kind of a pool.', ['PHYSICAL', 'SOCIAL', 'MENTAL']);
export type Attribute = z.infer<typeof Attribute>;

export const Creature = choice('D10LarpCreature', 'What a character is.', ['MORTAL', 'VAMPIRE', 'SHIFTER', 'OTHER']);
export type Creature = z.infer<typeof Creature>;

export const Form = choice('D10LarpForm', "A shifter's form, as far as these rules tell forms apart.", [
  'GLABRO',
  'CRINOS',
  'OTHER',
]);
export type Form = z.infer<typeof Form>;

export const Quality = choice('D10LarpWeaponQuality', 'A quality of a weapon that these rules read.', [
  'BRUTAL',
  'DEADLY',
  'IMPALING',
  'STAKING',
]);
export type Quality = z.infer<typeof Quality>;

export const ChanceRolls = choice(
  'ChanceRolls',
  'Whether a chance roll is a natural 10 that would otherwise lose, or any fixed target above the pool needs a 10.',
  ['WHEN_OUT_OF_REACH', 'LITERAL'],
);
export type ChanceRolls = z.infer<typeof ChanceRolls>;

export const ChallengeKind = choice(
  'D10LarpChallengeKind',
  'Against a fixed target, against a defender, or attack against attack.',
  ['STATIC', 'OPPOSED', 'CONTESTED'],
);
export type ChallengeKind = z.infer<typeof ChallengeKind>;

export const Outcome = choice(
  'D10LarpOutcome',
  'How a challenge came out for whoever began it. The last two are of contested challenges only.',
  ['EXCEPTIONAL', 'SUCCESS', 'BOTH_SUCCEED', 'FAILURE', 'BOTH_FAIL', 'OPPONENT_EXCEPTIONAL'],
);
export type Outcome = z.infer<typeof Outcome>;

export const CalledShot = choice('D10LarpCalledShot', 'What a called shot aims at.', [
  'HEAD',
  'HEART',
  'LIMB',
  'SEVER_LIMB',
]);
export type CalledShot = z.infer<typeof CalledShot>;

export const RetestCause = choice('D10LarpRetestCause', "A point of Willpower, or the Narrator's grant.", [
  'WILLPOWER',
  'NARRATOR',
]);
export type RetestCause = z.infer<typeof RetestCause>;

export const QuestionKind = choice('D10LarpQuestionKind', 'What the Narrator has to settle.', [
  'BOTH_SUCCEEDED',
  'LIMB_HIT',
]);
