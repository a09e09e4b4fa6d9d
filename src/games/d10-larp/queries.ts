import {
  connection,
  Flag,
  type GameQuery,
  MomentParameters,
  optional,
  PageParameters,
  Parameters,
  queriesFor,
  shape,
  whole,
} from '../../engine/index.js';
import { type D10LarpState, Question } from './state.js';
import { OpenResult, openResultsSeen, questionsSeen } from './view.js';

@Parameters()
class D10LarpQuestionsParameters extends PageParameters {
  @Flag('Only those with no answer yet, or only those with one.', optional)
  open?: boolean;
}

const query = queriesFor<D10LarpState>();

export const d10LarpQueries: readonly GameQuery<D10LarpState>[] = [
  query({
    name: 'd10LarpRound',
    description: 'The round that a d10 LARP campaign is in.',
    route: 'GET /d10-larp/round',
    input: MomentParameters,
    output: shape('D10LarpRound', 'Where play stands.', {
      round: whole('The number of the round, from 1. Null outside of rounds.').nullable(),
    }),
    run: (table) => ({ round: table.state.play.round }),
  }),
  query({
    name: 'd10LarpOpenResults',
    description: 'The challenges whose results are still open to retests, oldest first.',
    route: 'GET /d10-larp/open-results',
    input: PageParameters,
    output: connection('D10LarpOpenResult', 'open results', OpenResult),
    run: (table, page) => table.page(page, openResultsSeen(table.state, table.sight)),
  }),
  query({
    name: 'd10LarpQuestions',
    description: 'What challenges have left for the Narrator to settle, oldest first.',
    route: 'GET /d10-larp/questions',
    input: D10LarpQuestionsParameters,
    output: connection('D10LarpQuestion', 'questions', Question),
    run(table, { open, ...page }) {
      const seen = questionsSeen(table.state, table.sight);
      const asked = seen.filter(({ answer }) => open === undefined || open === (answer === null));
      return table.page(page, asked);
    },
  }),
];
