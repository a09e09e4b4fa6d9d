import {
  characterRef,
  counted,
  eventsFor,
  flag,
  joined,
  listOf,
  marksOn,
  oddsField,
  rollFields,
  secretField,
  text,
  whole,
} from '../../engine/index.js';
import type { Attempt } from './attempt.js';
import { Grade, ResistedOutcome } from './judge.js';
import type { RuleId } from './rule-texts.js';
import { checkFields, type DicePoolState, Modifier } from './sheet.js';

export const defineEvent = eventsFor<DicePoolState, RuleId>();

const poolFields = {
  ...rollFields,
  ...checkFields,
  sides: whole('The sides of each die. 2 is a coin, whose heads is 2.'),
  faces: listOf(whole('A face.'), "The faces of the character's dice."),
  successes: whole('How many of them are above average.'),
};

const rank = whole("The character's rank, after modifiers.");

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** "climbing (rope +1 and rain −1)" */
export const skillInWords = (skill: string, modifiers: Attempt['modifiers']): string =>
  modifiers.length === 0
    ? skill
    : `${skill} (${joined(modifiers.map(({ name, value }) => `${name} ${signed(value)}`))})`;

/** "4, 1, 6 for 2 successes" */
function poolInWords(faces: readonly number[], sides: number, successes: number): string {
  if (faces.length === 0) return 'no dice';
  const shown = sides === 2 ? faces.map((face) => (face === 2 ? 'heads' : 'tails')) : faces;
  return `${shown.join(', ')} for ${counted(successes, 'success', 'successes')}`;
}

const VERDICTS = {
  SERENDIPITOUS: 'a serendipitous success',
  GOOD: 'a good success',
  SUCCESS: 'a success',
  FAILURE: 'a failure',
};

const Checked = defineEvent('DicePoolChecked', {
  description: 'A character rolled a skill check, alone or as part of a prolonged one.',
  audience: 'TABLE',
  fields: { ...poolFields, outcome: Grade },
  secret: { audience: 'SHEET', fields: { rank, odds: oddsField } },
  narrate(event, name, oneOf) {
    const { character, skill, modifiers, faces, sides, successes, outcome } = event;
    const rolled = `rolls ${poolInWords(faces, sides, successes)}`;
    const [who, checked] = [name(character), skillInWords(skill, modifiers) + marksOn(event)];
    return oneOf([
      `${who} checks ${checked}, and ${rolled}: ${VERDICTS[outcome]}.`,
      `Relying on ${checked}, ${who} ${rolled}: ${VERDICTS[outcome]}.`,
      `It comes down to ${checked}. ${who} ${rolled}: ${VERDICTS[outcome]}.`,
    ]);
  },
});

const Resisted = defineEvent('DicePoolCheckResisted', {
  description: 'A character rolled a check that another resisted.',
  audience: 'TABLE',
  fields: {
    ...poolFields,
    opponent: characterRef('Who resisted.'),
    opponentSkill: text("The opponent's skill."),
    opponentModifiers: listOf(Modifier, "What raised or lowered the opponent's rank."),
    opponentFaces: listOf(whole('A face.'), "The faces of the opponent's dice."),
    opponentSuccesses: whole('How many of them are above average.'),
    outcome: ResistedOutcome,
    opponentGrade: Grade.describe("The grade of the opponent's net successes. It is FAILURE unless they won."),
  },
  secret: {
    audience: 'SHEET',
    fields: { rank, opponentRank: whole("The opponent's rank, after modifiers."), odds: oddsField },
  },
  narrate(event, name) {
    const { sides, outcome } = event;
    const [own, other] = [name(event.character), name(event.opponent)];
    const [winner, grade] = outcome === 'LOSS' || outcome === 'DRAW' ? [other, event.opponentGrade] : [own, outcome];
    return [
      `${own} pits ${skillInWords(event.skill, event.modifiers)}`,
      `against ${other}'s ${skillInWords(event.opponentSkill, event.opponentModifiers)}${marksOn(event)},`,
      `and rolls ${poolInWords(event.faces, sides, event.successes)}`,
      `against ${poolInWords(event.opponentFaces, sides, event.opponentSuccesses)}:`,
      outcome === 'DRAW' ? 'a draw.' : `${VERDICTS[grade]} for ${winner}.`,
    ].join(' ');
  },
});

const TrivialActionTried = defineEvent('DicePoolTrivialActionTried', {
  description: 'A character did something that needs no check, or blundered it.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Who tried.'),
    ...checkFields,
    success: flag('False if it was blundered.'),
    secret: secretField,
  },
  secret: { audience: 'SHEET', fields: { rank } },
  narrate: ({ character, skill, modifiers, success }, name) =>
    `${name(character)} ${success ? 'manages' : 'blunders'} a trivial feat of ${skillInWords(skill, modifiers)}.`,
});

export const checkEvents = [Checked, Resisted, TrivialActionTried];
