import {
  CharacterInput,
  Flag,
  gmOnly,
  Id,
  Input,
  noSuch,
  optional,
  Reason,
  sameKind,
  sheetOf,
  Text,
  Whole,
} from '../../engine/index.js';
import type { D10LarpCommand } from './events.js';
import { willpowerLeftOf } from './open-result.js';
import { refuse } from './rule-texts.js';
import { conditionOf } from './state.js';
import { QuestionKind } from './words.js';

const rule = 'd10.narrator';

@Input('A note on a round.')
class RoundNoteInput {
  @Text('What is going on, for the record.', { optional: true, limit: 'reasonLength' }) note?: string;
}

@Input('Begins the first or the next round, in which actions and attackers are counted. For GMs only.')
class D10LarpBeginRoundInput extends RoundNoteInput {}

export const beginRound: D10LarpCommand<D10LarpBeginRoundInput> = {
  input: D10LarpBeginRoundInput,
  characters: () => [],
  authorize: gmOnly('begin a round'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft) {
    draft.emit({ type: 'D10LarpRoundBegan', rule: 'd10.rounds' });
  },
};

@Input('Ends the rounds, so that actions and attackers are no longer counted. For GMs only.')
class D10LarpEndRoundsInput extends RoundNoteInput {}

export const endRounds: D10LarpCommand<D10LarpEndRoundsInput> = {
  input: D10LarpEndRoundsInput,
  characters: () => [],
  authorize: gmOnly('end the rounds'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft) {
    if (draft.state.play.round === null) refuse('d10.rounds', 'No round has begun.');
    draft.emit({ type: 'D10LarpRoundsEnded', rule: 'd10.rounds' });
  },
};

@Input('Settles what two 10s or a hit to a limb left open. For GMs only.')
class D10LarpAnswerQuestionInput {
  @Id('The question.') question!: string;
  @Text('The answer.', { limit: 'reasonLength' }) answer!: string;
}

export const answerQuestion: D10LarpCommand<D10LarpAnswerQuestionInput> = {
  input: D10LarpAnswerQuestionInput,
  characters: () => [],
  authorize: gmOnly('answer a question'),
  // The input does not say whether its question is secret. The event does, and holds the same words.
  isReadable: () => false,
  restsOn: sameKind(
    QuestionKind.options,
    (state, { question }) => state.play.questions.find(question)?.kind,
    'That was the answer to a question of another kind.',
  ),
  decide(draft, { question, answer }) {
    const asked = draft.state.play.questions.find(question);
    if (!asked) throw noSuch('question', question);
    if (asked.answer !== null) refuse(rule, 'That question has been answered.');
    const { character, opponent, secret } = asked;
    draft.emit({ type: 'D10LarpQuestionAnswered', rule, question, character, opponent, answer, secret });
  },
};

/** As much of a change as keeps a count from going below 0. */
const bounded = (count: number, change = 0): number => Math.max(0, count + change) - count;

@Input("Sets a character's condition right. Each number is a signed change, which stops at its bounds. For GMs only.")
class D10LarpAdjudicateInput extends CharacterInput {
  @Reason("Why. The character's player sees it.") reason!: string;
  @Whole('Normal damage taken. Healing is negative.', optional) damage?: number;
  @Whole('Aggravated damage taken.', optional) aggravatedDamage?: number;
  @Whole('The Willpower that is left.', optional) willpower?: number;
  @Whole('Severed limbs.', optional) severedLimbs?: number;
  @Flag('Whether the character is staked.', optional) staked?: boolean;
  @Flag('Whether the character is dead.', optional) dead?: boolean;
}

export const adjudicate: D10LarpCommand<D10LarpAdjudicateInput> = {
  input: D10LarpAdjudicateInput,
  characters: ({ character }) => [character],
  authorize: gmOnly('make a ruling'),
  refusesOpenly: true,
  isReadable: ({ character }, sight) => sight.sees('OWNER', character),
  restsOn: {
    // The game counts no health levels, so a stake is the one sure sign that someone is down.
    down: {
      holds: (state, { character, dead }) => dead === true && conditionOf(state, character).staked,
      failure: (state, { character }) => `${sheetOf(state, character).name} was staked then, and no longer is.`,
    },
  },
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
