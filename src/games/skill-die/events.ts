import {
  characterRef,
  eventsFor,
  flag,
  type GameCommand,
  marksOn,
  oddsField,
  openThresholdField,
  quoted,
  rollFields,
  secretField,
  spelledOut,
  text,
  whole,
} from '../../engine/index.js';
import { Die, Face, faceInWords } from './die.js';
import { OpposedOutcome, TestOutcome, TwoSuccesses } from './judge.js';
import type { RuleId } from './rule-texts.js';
import { Skill, type SkillDieState } from './sheet.js';

const defineEvent = eventsFor<SkillDieState, RuleId>();

const rating = whole("The character's rating in the skill.");
const total = whole('The number rolled plus that rating. None for a symbol.').optional();

const VERDICTS = { SUPERB: 'passes superbly', SUCCESS: 'passes', FAILURE: 'fails', MISERABLE: 'fails miserably' };

const Tested = defineEvent('SkillDieTested', {
  description: 'A character rolled against a difficulty.',
  audience: 'TABLE',
  fields: {
    ...rollFields,
    skill: Skill,
    die: Die,
    face: Face,
    outcome: TestOutcome,
    openThreshold: openThresholdField,
  },
  secret: {
    audience: 'SHEET',
    fields: {
      rating,
      total,
      difficulty: whole('The total that was needed.'),
      longShot: flag('Whether a GM allowed it though no number could pass.'),
      odds: oddsField,
    },
  },
  narrate(event, name, oneOf) {
    const { character, skill, face, outcome, total, difficulty } = event;
    const sum = total === undefined || difficulty === undefined ? '' : ` (${total} against ${difficulty})`;
    const [who, tested, roll] = [name(character), `${spelledOut(skill)}${marksOn(event)}`, faceInWords(face) + sum];
    return oneOf([
      `${who} tests ${tested}, rolls ${roll} and ${VERDICTS[outcome]}.`,
      `Put to a test of ${tested}, ${who} rolls ${roll} and ${VERDICTS[outcome]}.`,
      `It comes down to ${tested}: ${who} rolls ${roll}, and ${VERDICTS[outcome]}.`,
    ]);
  },
});

const Opposed = defineEvent('SkillDieTestOpposed', {
  description: 'Two characters rolled against each other.',
  audience: 'TABLE',
  fields: {
    ...rollFields,
    skill: Skill,
    opponent: characterRef('Against whom.'),
    opponentSkill: Skill.describe("The opponent's skill."),
    die: Die,
    face: Face,
    opponentFace: Face.describe("The opponent's face."),
    twoSuccesses: TwoSuccesses,
    outcome: OpposedOutcome,
  },
  secret: {
    audience: 'SHEET',
    fields: {
      rating,
      total,
      opponentRating: whole("The opponent's rating in their skill."),
      opponentTotal: whole("The opponent's total. None for a symbol.").optional(),
      odds: oddsField,
    },
  },
  narrate(event, name, oneOf) {
    const [own, other] = [name(event.character), name(event.opponent)];
    const wins = oneOf(['wins', 'prevails', 'comes out ahead']);
    const verdict = {
      WIN: `${own} ${wins}`,
      LOSS: `${other} ${wins}`,
      DRAW: 'It is a draw',
      TWO_SUCCESSES: event.twoSuccesses === 'DRAW' ? 'It is a draw' : 'Both succeed',
      TWO_FAILURES: 'Both fail miserably',
    }[event.outcome];
    const skills = `${own} pits ${spelledOut(event.skill)} against ${other}'s ${spelledOut(event.opponentSkill)}`;
    return `${skills}${marksOn(event)}, and rolls ${faceInWords(event.face)} to ${faceInWords(event.opponentFace)}. ${verdict}.`;
  },
});

const PassedUnrolled = defineEvent('SkillDieTestWaived', {
  description: 'A character passed with no roll, since the test was trivial or within their expertise.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Who passed.'),
    skill: Skill,
    expertise: text('The area of expertise that answered. None for a trivial test.').optional(),
    secret: secretField,
  },
  narrate: ({ character, skill, expertise }, name) =>
    expertise === undefined
      ? `${name(character)} passes a trivial test of ${spelledOut(skill)}.`
      : `${name(character)} knows the answer, as an expert in ${quoted(expertise)}`,
});

export const events = [Tested, Opposed, PassedUnrolled];

export type SkillDieCommand<Input extends object> = GameCommand<SkillDieState, typeof events, Input>;
