import { Map } from 'immutable';
import { characterRef, identifier, quoted, secretField, text } from '../../engine/index.js';
import { changePart, changeScene, defineEvent, Question } from './state.js';

const RoundBegan = defineEvent('D10LarpRoundBegan', {
  description: 'A round began. Everyone has their actions again, and attackers are counted afresh.',
  audience: 'TABLE',
  fields: {},
  evolve: (state) => changeScene(state, { round: (state.play.round ?? 0) + 1, parts: Map() }),
  narrate: () => 'A new round begins.',
});

const RoundsEnded = defineEvent('D10LarpRoundsEnded', {
  description: 'Play left rounds, so actions and attackers are no longer counted.',
  audience: 'TABLE',
  fields: {},
  evolve: (state) => changeScene(state, { round: null, parts: Map() }),
  narrate: () => 'The rounds are over.',
});

const ActionSpent = defineEvent('D10LarpActionSpent', {
  description: "A character spent one of this round's actions.",
  audience: 'TABLE',
  fields: { character: characterRef('Who acted.') },
  evolve: (state, { character }) =>
    changePart(state, character, ({ actionsSpent }) => ({ actionsSpent: actionsSpent + 1 })),
  narrate: () => undefined,
});

const AttackerCounted = defineEvent('D10LarpAttackerCounted', {
  description: 'A character has one more attacker this round.',
  audience: 'TABLE',
  fields: { character: characterRef('Who is attacked.'), attacker: characterRef('By whom.') },
  evolve: (state, { character, attacker }) =>
    changePart(state, character, ({ attackers }) => ({ attackers: attackers.add(attacker) })),
  narrate: () => undefined,
});

const { kind, character, opponent } = Question.shape;
const question = identifier("The question's id, which is that of the challenge that raised it.");

const QuestionOpened = defineEvent('D10LarpQuestionOpened', {
  description: 'A challenge left something for the Narrator to settle.',
  audience: 'TABLE',
  fields: { question, kind, character, opponent, secret: secretField },
  evolve: (state, { question: id, kind, character, opponent, secret }) =>
    changeScene(state, {
      questions: state.play.questions.put({ id, kind, character, opponent, secret, answer: null }),
    }),
  narrate: ({ kind }) =>
    `The Narrator will say what comes of ${kind === 'LIMB_HIT' ? 'the hit to the limb' : 'both succeeding'}.`,
});

const QuestionAnswered = defineEvent('D10LarpQuestionAnswered', {
  description: 'The Narrator settled an open question.',
  audience: 'TABLE',
  fields: { question, character, opponent, answer: text('The answer.'), secret: secretField },
  evolve(state, { question, answer }) {
    const { questions } = state.play;
    return changeScene(state, { questions: questions.put({ ...questions.get(question), answer }) });
  },
  narrate: ({ answer }) => `The Narrator settles it: ${quoted(answer)}`,
});

export const sceneEvents = [RoundBegan, RoundsEnded, ActionSpent, AttackerCounted, QuestionOpened, QuestionAnswered];
