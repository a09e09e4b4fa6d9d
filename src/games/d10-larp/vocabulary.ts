import type { Topic, Vocabulary } from '../../engine/index.js';
import { type Challenge, type D10LarpState, partOf, Question, WaitingChallenge } from './state.js';
import { OpenResult } from './view.js';

const openResults: Topic<D10LarpState, Challenge> = {
  kind: 'TABLE',
  shape: OpenResult,
  keptIn: ({ play }) => play.challenges,
  things: ({ play }) => play.challenges,
  name: ({ character, opponent }, nameOf) =>
    `${nameOf(character)}'s open challenge${opponent === undefined ? '' : ` against ${nameOf(opponent)}`}`,
};

const waitingChallenges: Topic<D10LarpState, WaitingChallenge> = {
  kind: 'TABLE',
  shape: WaitingChallenge,
  keptIn: ({ play }) => play.waiting,
  things: ({ play }) => play.waiting,
  name: ({ character, opponent }, nameOf) => `${nameOf(character)}'s waiting challenge to ${nameOf(opponent)}`,
};

const questions: Topic<D10LarpState, Question> = {
  kind: 'TABLE',
  shape: Question,
  keptIn: ({ play }) => play.questions,
  things: ({ play }) => [...play.questions].map((question) => [question.id, question]),
  name: ({ character, opponent }, nameOf) => `the question of ${nameOf(character)}'s blow at ${nameOf(opponent)}`,
};

export const vocabulary: Vocabulary<D10LarpState> = {
  words: {
    willpower: 'Willpower',
    willpowerLeft: 'Willpower left',
    willpowerSpent: 'Willpower spent',
    D10LarpRolled: 'challenge',
    D10LarpResultAccepted: null,
  },
  unshown: (state, id) => ({ statedAttacks: partOf(state, id).consents.filter(Boolean).toObject() }),
  minor: ['hurt'],
  topics: [
    { kind: 'CLOCK', keptIn: ({ play }) => play.round, name: () => 'the round' },
    openResults,
    waitingChallenges,
    questions,
  ],
};
