import { characterRef, joined, picked, quoted, text } from '../../../engine/index.js';
import { changeCharacter, changeFight } from '../changes.js';
import { defineEvent } from '../define-event.js';
import { fighterFields } from '../fight/fight-events.js';
import { HouseRules, houseRulesTold } from './house-rules.js';
import { Question } from './question.js';

const HouseRulesChanged = defineEvent('HouseRulesChanged', {
  description: 'House rules changed, from here on.',
  audience: 'TABLE',
  fields: HouseRules.partial().shape,
  evolve(state, event) {
    const changes = picked(HouseRules.keyof().options, (name) =>
      event[name] === undefined ? undefined : ([name, event[name]] as const),
    );
    return { ...state, houseRules: { ...state.houseRules, ...Object.fromEntries(changes) } };
  },
  narrate: (event) => `From now on, ${joined(houseRulesTold(event))}.`,
});

const RulingMade = defineEvent('RulingMade', {
  description: 'The GM ruled on a character. What it changed follows.',
  audience: 'TABLE',
  fields: { character: characterRef('Whom it concerns.') },
  secret: { audience: 'OWNER', fields: { reason: text('Why.') } },
  narrate: ({ character, reason }, name) =>
    `The GM rules on ${name(character)}${reason === undefined ? '.' : `: ${quoted(reason)}`}`,
});

const ActionVoided = defineEvent('ActionVoided', {
  description: "A fighter's action this turn will do nothing.",
  audience: 'TABLE',
  fields: fighterFields,
  evolve: (state, { fight, character }) =>
    changeFight(state, fight, ({ voided }) => ({ voided: [...voided, character] })),
  narrate: ({ character }, name) => `${name(character)}'s action this turn comes to nothing.`,
});

const SpellVetoed = defineEvent('SpellVetoed', {
  description: "A character's spells this turn, or their next one outside a fight, will fail.",
  audience: 'GM',
  fields: { character: characterRef('The caster.'), fight: fighterFields.fight.optional() },
  evolve: (state, { fight, character }) =>
    fight === undefined
      ? changeCharacter(state, character, () => ({ nextSpellVetoed: true }))
      : changeFight(state, fight, ({ vetoed }) => ({ vetoed: [...vetoed, character] })),
  narrate: ({ character }, name) => `${name(character)}'s spell will fail.`,
});

const VetoLifted = defineEvent('VetoLifted', {
  description: 'A veto has stopped its one spell.',
  audience: 'GM',
  fields: { character: characterRef('The caster.') },
  evolve: (state, { character }) => changeCharacter(state, character, () => ({ nextSpellVetoed: false })),
  narrate: () => undefined,
});

const { id: question, kind, character, power, text: asked } = Question.shape;

const QuestionOpened = defineEvent('QuestionOpened', {
  description: 'A spell left something for the GM to decide.',
  audience: 'OWNER',
  fields: { character, question, kind, power, text: asked },
  evolve: (state, { question: id, kind, character, power, text }) => ({
    ...state,
    questions: state.questions.put({ id, kind, character, power, text, answer: null }),
  }),
  narrate: (event) => `The GM is asked: ${quoted(event.text)}`,
});

const QuestionAnswered = defineEvent('QuestionAnswered', {
  description: 'The GM settled an open question.',
  audience: 'OWNER',
  fields: { character, question, answer: text('The answer.') },
  evolve: (state, { question: id, answer }) => ({
    ...state,
    questions: state.questions.put({ ...state.questions.get(id), answer }),
  }),
  narrate: (event, name) => `The GM answers ${name(event.character)}: ${quoted(event.answer)}`,
});

export const rulingEvents = [
  HouseRulesChanged,
  RulingMade,
  ActionVoided,
  SpellVetoed,
  VetoLifted,
  QuestionOpened,
  QuestionAnswered,
];
