import { gmOnly, Id, Input, noSuch, Text } from '../../../engine/index.js';
import { type DicelessCommand, refuse } from '../command.js';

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
