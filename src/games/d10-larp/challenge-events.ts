import {
  characterRef,
  flag,
  marksOn,
  type NameOf,
  oddsField,
  openThresholdField,
  rollFields,
  secretField,
  text,
  whole,
} from '../../engine/index.js';
import {
  changeChallenge,
  changeCondition,
  changeScene,
  defineEvent,
  type Parties,
  partyFields,
  Terms,
} from './state.js';
import { AIMS, verdictOn } from './telling.js';
import { Attribute, CalledShot, ChallengeKind, Outcome, RetestCause } from './words.js';

const openThreshold = openThresholdField.optional();

const Began = defineEvent('D10LarpChallengeBegan', {
  description: 'A challenge was declared. Its roll follows in the same entry.',
  audience: 'TABLE',
  fields: {
    ...partyFields,
    kind: ChallengeKind,
    attribute: Attribute,
    skill: text("The attacker's skill.").optional(),
    calledShot: CalledShot.describe("The attacker's called shot.").optional(),
    opponentCalledShot: CalledShot.describe("The defender's, in a contested challenge.").optional(),
    openThreshold,
  },
  secret: { audience: 'SHEET', fields: { terms: Terms } },
  evolve(state, { challenge, character, opponent, secret, openThreshold, terms }) {
    const begun = { challenge, character, opponent, secret, openThreshold, terms, willpowerSpent: false };
    const { challenges, waiting, challengeIds } = state.play;
    return changeScene(state, {
      challenges: challenges.set(challenge, begun),
      waiting: waiting.delete(challenge),
      challengeIds: challengeIds.add(challenge),
    });
  },
  narrate({ character, opponent, kind, attribute, skill, calledShot, opponentCalledShot }, name, oneOf) {
    const challenge = `a ${kind === 'CONTESTED' ? 'contested ' : ''}${attribute.toLowerCase()} challenge${skill ? ` with ${skill}` : ''}`;
    const begun = opponent
      ? oneOf([
          `makes ${challenge} against ${name(opponent)}`,
          `takes on ${name(opponent)} in ${challenge}`,
          `confronts ${name(opponent)} in ${challenge}`,
        ])
      : `${oneOf(['makes', 'attempts', 'faces'])} ${challenge}`;
    const answer = opponent && opponentCalledShot ? ` ${name(opponent)} calls a shot ${AIMS[opponentCalledShot]}.` : '';
    return `${name(character)} ${begun}${calledShot ? `, and calls a shot ${AIMS[calledShot]}` : ''}.${answer}`;
  },
});

interface Fall extends Parties {
  readonly outcome: Outcome;
  readonly success: boolean;
  readonly fumble: boolean;
  readonly chanceRoll: boolean;
  readonly total?: number;
  readonly opponentTotal?: number;
}

/** What decided a roll, if its totals did not. */
function noteOn(fall: Fall, name: NameOf): string {
  const { character, opponent, outcome, success, total = 0, opponentTotal = 0 } = fall;
  if (fall.chanceRoll) return ' on a chance roll';
  if (fall.fumble) return outcome === 'OPPONENT_EXCEPTIONAL' ? ` after ${name(character)}'s fumble` : ' on a fumble';
  if (opponent === undefined) return !success && total > opponentTotal ? ', since only a 10 would do' : '';
  return success && outcome !== 'BOTH_SUCCEED' && total < opponentTotal ? ` after ${name(opponent)}'s fumble` : '';
}

const Rolled = defineEvent('D10LarpRolled', {
  description: 'The dice of a challenge or a retest fell. The result is open until it is accepted.',
  audience: 'TABLE',
  fields: {
    ...rollFields,
    ...partyFields,
    face: whole("The attacker's die."),
    opponentFace: whole("The defender's die. None in a static challenge.").optional(),
    outcome: Outcome,
    fumble: flag('Whether the attacker rolled a 1.'),
    chanceRoll: flag('Whether it succeeded only as a chance roll.'),
    openThreshold,
  },
  secret: {
    audience: 'SHEET',
    fields: {
      total: whole("The attacker's total."),
      opponentTotal: whole("The defender's total, or the fixed target."),
      odds: oddsField,
    },
  },
  evolve: (state, { challenge, face, opponentFace, outcome }) =>
    changeChallenge(state, challenge, { result: { faces: [face, opponentFace], outcome } }),
  narrate(event, name) {
    const { face, opponentFace, total, opponentTotal } = event;
    const dice = opponentFace === undefined ? `The die shows ${face}` : `The dice show ${face} and ${opponentFace}`;
    const totals = total === undefined || opponentTotal === undefined ? '' : ` (${total} against ${opponentTotal})`;
    return `${dice}${marksOn(event)}${totals}: ${verdictOn(event, event.outcome, name)}${noteOn(event, name)}.`;
  },
});

const Retested = defineEvent('D10LarpRetested', {
  description: 'A loser had everyone roll again. The new roll follows in the same entry.',
  audience: 'TABLE',
  fields: {
    challenge: partyFields.challenge,
    character: characterRef('Who retests.'),
    cause: RetestCause,
    secret: secretField,
  },
  evolve(state, { challenge, character, cause }) {
    if (cause !== 'WILLPOWER') return state;
    const paid = changeCondition(state, character, ({ willpowerSpent }) => ({ willpowerSpent: willpowerSpent + 1 }));
    return changeChallenge(paid, challenge, { willpowerSpent: true });
  },
  narrate: ({ character, cause }, name) =>
    `${name(character)} ${cause === 'WILLPOWER' ? 'spends Willpower on' : 'is granted'} a retest.`,
});

const Accepted = defineEvent('D10LarpResultAccepted', {
  description: "A challenge's result became final. Its effects follow in the same entry.",
  audience: 'TABLE',
  fields: { ...partyFields, outcome: Outcome },
  evolve: (state, { challenge }) => changeScene(state, { challenges: state.play.challenges.delete(challenge) }),
  narrate: (event, name) => `The result stands: ${verdictOn(event, event.outcome, name)}.`,
});

export const challengeEvents = [Began, Rolled, Retested, Accepted];
