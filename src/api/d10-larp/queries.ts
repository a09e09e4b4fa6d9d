import { paginateList } from '../../campaigns/reading/paging.js';
import { d10Larp } from '../../rules/d10-larp/d10-larp.js';
import { HouseRules } from '../../rules/d10-larp/sheet.js';
import { Question } from '../../rules/d10-larp/state.js';
import { OpenResult, openResultsSeen, questionsSeen } from '../../rules/d10-larp/view.js';
import { shape, whole } from '../../rules/shapes.js';
import { connection } from '../answers.js';
import { houseRulesQuery, stateOf } from '../dice/queries.js';
import { MomentParameters, PageParameters } from '../input/common-inputs.js';
import { Flag, optional } from '../input/fields.js';
import { Parameters } from '../input/input-class.js';
import { campaignQuery, type Operation } from '../operation.js';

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
