import { characterRef, flag, text } from '../../engine/index.js';
import { changePart, changeScene, type D10LarpState, defineEvent, WaitingChallenge } from './state.js';
import { attackTold } from './telling.js';
import { Attribute, CalledShot } from './words.js';

/* What is said ahead of a roll: a challenge that waits for its defender, and consent to a contest. */

const heard = {
  skill: text("The attack's skill.").optional(),
  calledShot: CalledShot.describe("The attack's called shot.").optional(),
};
const { attack, ...waitingFields } = WaitingChallenge.shape;

const ChallengePut = defineEvent('D10LarpChallengePut', {
  description: 'An attack was declared, and waits for its defender.',
  audience: 'TABLE',
  fields: { ...waitingFields, attribute: Attribute, ...heard },
  secret: { audience: 'OWNER', fields: { attack } },
  evolve: (state, { challenge, character, opponent, attack }) =>
    changeScene(
      changePart(state, character, () => ({ hasPutChallenge: true })),
      {
        waiting: state.play.waiting.set(challenge, { challenge, character, opponent, attack }),
        challengeIds: state.play.challengeIds.add(challenge),
      },
    ),
  narrate: (event, name) =>
    `${name(event.character)} comes at ${name(event.opponent)} with ${attackTold(event)}, and waits for an answer.`,
});

const ChallengeWithdrawn = defineEvent('D10LarpChallengeWithdrawn', {
  description: 'A challenge that waited was taken back, and is never rolled.',
  audience: 'TABLE',
  fields: waitingFields,
  evolve: (state, { challenge }) => changeScene(state, { waiting: state.play.waiting.delete(challenge) }),
  narrate: ({ character, opponent }, name) => `${name(character)} breaks off the attack on ${name(opponent)}.`,
});

const withoutConsent = (state: D10LarpState, character: string, opponent: string): D10LarpState =>
  changePart(state, character, ({ consents }) => ({ consents: consents.delete(opponent) }));

const ContestDeclined = defineEvent('D10LarpContestDeclined', {
  description: "An attacker turned down the defender's offer of a contest. The challenge still waits.",
  audience: 'TABLE',
  fields: waitingFields,
  evolve: (state, { character, opponent }) => withoutConsent(state, opponent, character),
  narrate: ({ character, opponent }, name) =>
    `${name(character)} declines the contest, so ${name(opponent)} must defend.`,
});

const consentFields = { character: characterRef('Whose consent it is.'), opponent: characterRef('With whom.') };

const ConsentChanged = defineEvent('D10LarpConsentChanged', {
  description: 'A character agreed to a contested challenge this round, or took that back.',
  audience: 'TABLE',
  fields: {
    ...consentFields,
    given: flag('False if it was withdrawn.'),
    attribute: Attribute.describe('That of their own attack, if they stated one.').optional(),
    ...heard,
  },
  secret: { audience: 'OWNER', fields: { attack: attack.optional() } },
  evolve: (state, { character, opponent, given, attack = null }) =>
    given
      ? changePart(state, character, ({ consents }) => ({ consents: consents.set(opponent, attack) }))
      : withoutConsent(state, character, opponent),
  narrate: ({ character, opponent, given, attribute, ...stated }, name) =>
    attribute
      ? `${name(character)} offers ${name(opponent)} a contest, and readies ${attackTold({ attribute, ...stated })}.`
      : `${name(character)} ${given ? 'agrees' : 'no longer agrees'} to a contested challenge with ${name(opponent)}.`,
});

const ConsentUsed = defineEvent('D10LarpConsentUsed', {
  description: 'A contested challenge used up the consent that was on record for it.',
  audience: 'TABLE',
  fields: consentFields,
  evolve: (state, { character, opponent }) => withoutConsent(state, character, opponent),
  narrate: () => undefined,
});

export const statedEvents = [ChallengePut, ChallengeWithdrawn, ContestDeclined, ConsentChanged, ConsentUsed];
