import { gmOnly, Id, Input, noSuch, sameKind, Text } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';
import { QuestionKind } from './question.js';

@Input("Settles an open question. Only GMs and the caster's player see the answer. For GMs only.")
export class AnswerQuestionInput {
  @Id('The question.') question!: string;
  @Text('The answer.', { limit: 'notesLength' }) answer!: string;
}

export const answerQuestion: DicelessCommand<AnswerQuestionInput> = {
  input: AnswerQuestionInput,
  characters: () => [],
  authorize: gmOnly('answer an open question'),
  isReadable: () => false,
  restsOn: sameKind(
    QuestionKind.options,
    (state, { question }) => state.questions.find(question)?.kind,
    'That was the answer to a question of another kind.',
  ),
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
