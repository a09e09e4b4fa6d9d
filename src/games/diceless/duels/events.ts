import { flag } from '../../../engine/index.js';
import { defineEvent } from '../define-event.js';
import type { DicelessState } from '../state.js';
import { Challenge } from './open-challenge.js';

export const isChallenged = (state: DicelessState, id: string): boolean =>
  state.challenges.some(({ character, opponent }) => character === id || opponent === id);

const { id: challenge, ...terms } = Challenge.shape;

const ChallengeIssued = defineEvent('ChallengeIssued', {
  description: 'One character challenged another, and both sheets are locked.',
  audience: 'TABLE',
  fields: { challenge, ...terms },
  evolve: (state, { challenge: id, character, opponent, sparring, deadlineSeconds }) => ({
    ...state,
    challenges: state.challenges.set(id, { id, character, opponent, sparring, deadlineSeconds }),
    challengeIds: state.challengeIds.add(id),
  }),
  narrate: ({ character, opponent, sparring }, name) =>
    `${name(character)} challenges ${name(opponent)} to ${sparring ? 'spar' : 'a duel'}.`,
});

const ChallengeClosed = defineEvent('ChallengeClosed', {
  description: 'A challenge was accepted, or was declined or withdrawn.',
  audience: 'TABLE',
  fields: {
    challenge,
    character: terms.character,
    opponent: terms.opponent,
    accepted: flag('Whether the duel is on.'),
  },
  evolve: (state, { challenge: id }) => ({ ...state, challenges: state.challenges.delete(id) }),
  narrate: ({ character, opponent, accepted }, name) =>
    accepted ? `${name(opponent)} accepts.` : `The duel between ${name(character)} and ${name(opponent)} is off.`,
});

export const duelEvents = [ChallengeIssued, ChallengeClosed];
