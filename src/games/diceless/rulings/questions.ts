import { noSuch } from '../../../engine/commands/refusal.js';
import { gmOnly } from '../../../engine/commands/rights.js';
import { refuse, type DicelessCommand, type Outcome } from '../command.js';
import { powerOf, type Cast } from '../spells/casting.js';
import type { QuestionKind } from './events.js';

export function ask(outcome: Outcome, { id, caster, spell }: Cast, kind: QuestionKind, text: string): void {
  outcome.emit({
    type: 'QuestionOpened',
    rule: 'gm.question',
    character: caster,
    question: id,
    kind,
    power: powerOf(spell),
    text,
  });
}

export interface Answer {
  readonly question: string;
  readonly answer: string;
}

export const answerQuestion: DicelessCommand<Answer> = {
  characters: () => [],
  authorize: gmOnly('answer an open question'),
  isReadable: () => false,
  decide(outcome, { question: id, answer }) {
    const question = outcome.state.questions.find(id);
    if (!question) throw noSuch('question', id);
    if (question.answer !== null)
      refuse('gm.question', 'That question has been answered. A retcon can amend the answer.');
    outcome.emit({
      type: 'QuestionAnswered',
      rule: 'gm.question',
      character: question.character,
      question: id,
      answer,
    });
  },
};
