import { gmOnly, noSuch } from '../../../engine/index.js';
import { type DicelessCommand, type DicelessDraft, refuse } from '../command.js';
import { type Cast, powerOf } from '../spells/casting.js';
import type { QuestionKind } from './events.js';

export function ask(draft: DicelessDraft, { id, caster, spell }: Cast, kind: QuestionKind, text: string): void {
  draft.emit({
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
  decide(draft, { question: id, answer }) {
    const question = draft.state.questions.find(id);
    if (!question) throw noSuch('question', id);
    if (question.answer !== null)
      refuse('gm.question', 'That question has been answered. A retcon can amend the answer.');
    draft.emit({
      type: 'QuestionAnswered',
      rule: 'gm.question',
      character: question.character,
      question: id,
      answer,
    });
  },
};
