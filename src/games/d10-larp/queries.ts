import { paginateList } from '../../campaigns/reading/paging.js';
import { d10Larp } from './d10-larp.js';
import { HouseRules } from './sheet.js';
import { Question } from './state.js';
import { OpenResult, openResultsSeen, questionsSeen } from './view.js';
import { shape, whole } from '../../engine/shapes.js';
import { connection } from '../../engine/queries/answers.js';
import { houseRulesQuery, stateOf } from '../../engine/dice/queries.js';
import { MomentParameters, PageParameters } from '../../engine/input/common-inputs.js';
import { Flag, optional } from '../../engine/input/fields.js';
import { Parameters } from '../../engine/input/input-class.js';
import { campaignQuery, type Operation } from '../../campaigns/operations/operation.js';

@Parameters()
class D10LarpQuestionsParameters extends PageParameters {
  @Flag('Only those with no answer yet, or only those with one.', optional)
  open?: boolean;
}

export const d10LarpQueries: readonly Operation[] = [
  houseRulesQuery(d10Larp, { name: 'd10LarpHouseRules', route: 'GET /d10-larp/house-rules', output: HouseRules }),
  campaignQuery({
    name: 'd10LarpRound',
    description: 'The round that a d10 LARP campaign is in.',
    route: 'GET /d10-larp/round',
    input: MomentParameters,
    output: shape('D10LarpRound', 'Where play stands.', {
      round: whole('The number of the round, from 1. Null outside of rounds.').nullable(),
    }),
    run: (reading) => ({ round: stateOf(d10Larp, reading).play.round }),
  }),
  campaignQuery({
    name: 'd10LarpOpenResults',
    description: 'The challenges whose results are still open to retests, oldest first.',
    route: 'GET /d10-larp/open-results',
    input: PageParameters,
    output: connection('D10LarpOpenResult', 'open results', OpenResult),
    run: (reading, page) =>
      paginateList(page, reading.revision, openResultsSeen(stateOf(d10Larp, reading), reading.sight), (open) => open),
  }),
  campaignQuery({
    name: 'd10LarpQuestions',
    description: 'What challenges have left for the Narrator to settle, oldest first.',
    route: 'GET /d10-larp/questions',
    input: D10LarpQuestionsParameters,
    output: connection('D10LarpQuestion', 'questions', Question),
    run(reading, { open, ...page }) {
      const seen = questionsSeen(stateOf(d10Larp, reading), reading.sight);
      const asked = seen.filter(({ answer }) => open === undefined || open === (answer === null));
      return paginateList(page, reading.revision, asked, (question) => question);
    },
  }),
];
