import { type ForCharacter, gmOnly, noSuch } from '../../engine/index.js';
import type { D10LarpCommand } from './events.js';
import { willpowerLeftOf } from './retest.js';
import { refuse } from './rule-texts.js';
import { conditionOf } from './state.js';

const rule = 'd10.narrator';

export const beginRound: D10LarpCommand<object> = {
  characters: () => [],
  authorize: gmOnly('begin a round'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft) {
    draft.emit({ type: 'D10LarpRoundBegan', rule: 'd10.rounds' });
  },
};

export const endRounds: D10LarpCommand<object> = {
  characters: () => [],
  authorize: gmOnly('end the rounds'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft) {
    if (draft.state.play.round === null) refuse('d10.rounds', 'No round has begun.');
    draft.emit({ type: 'D10LarpRoundsEnded', rule: 'd10.rounds' });
  },
};

export interface Answer {
  readonly question: string;
  readonly answer: string;
}

export const answerQuestion: D10LarpCommand<Answer> = {
  characters: () => [],
  authorize: gmOnly('answer a question'),
  // The input does not say whether its question is secret. The event does, and holds the same words.
  isReadable: () => false,
  decide(draft, { question, answer }) {
    const asked = draft.state.play.questions.find(question);
    if (!asked) throw noSuch('question', question);
    if (asked.answer !== null) refuse(rule, 'That question has been answered.');
    const { character, opponent, secret } = asked;
    draft.emit({ type: 'D10LarpQuestionAnswered', rule, question, character, opponent, answer, secret });
  },
};

export interface Ruling extends ForCharacter {
  readonly reason: string;
  readonly damage?: number;
  readonly aggravatedDamage?: number;
  readonly willpower?: number;
  readonly severedLimbs?: number;
  readonly staked?: boolean;
  readonly dead?: boolean;
}

/** As much of a change as keeps a count from going below 0. */
const bounded = (count: number, change = 0): number => Math.max(0, count + change) - count;

export const adjudicate: D10LarpCommand<Ruling> = {
  characters: ({ character }) => [character],
  authorize: gmOnly('make a ruling'),
  refusesOpenly: true,
  isReadable: ({ character }, sight) => sight.sees('OWNER', character),
  decide(draft, { character, reason, ...changes }) {
    if (Object.keys(changes).length === 0) refuse(rule, 'Name something to set right.');
    const before = conditionOf(draft.state, character);
    const { staked, dead, willpower } = changes;
    draft.emit({
      type: 'D10LarpRulingMade',
      rule,
      character,
      reason,
      staked,
      dead,
      damage: bounded(before.damage, changes.damage),
      aggravatedDamage: bounded(before.aggravatedDamage, changes.aggravatedDamage),
      severedLimbs: bounded(before.severedLimbs, changes.severedLimbs),
      willpower: Math.min(before.willpowerSpent, bounded(willpowerLeftOf(draft.state, character), willpower)),
    });
  },
};
