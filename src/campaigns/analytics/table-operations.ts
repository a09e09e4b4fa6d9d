import { Map } from 'immutable';
import { DiceReport, diceReport, diceStatistic } from '../../engine/analytics/dice.js';
import { FilterPageParameters, FilterParameters } from '../../engine/analytics/filters.js';
import { Ratio, ratio, secondsBetween, summarise, Summary } from '../../engine/analytics/measures.js';
import { tableStatistic } from '../../engine/analytics/table.js';
import { connection, MemberName } from '../../engine/queries/answers.js';
import { decimal, shape, whole } from '../../engine/shapes.js';
import { campaignQuery, type Operation } from '../operations/operation.js';
import { GameNight } from '../play/night-operations.js';
import { nightsOf } from '../play/nights.js';
import { paginateList } from '../reading/paging.js';
import { analyse } from './analysis.js';
import { correctionsOf } from './corrections.js';

const MemberStats = shape('MemberStats', "One member's part in the play. Only a GM sees the counts of corrections.", {
  member: MemberName.describe('The member.'),
  share: Ratio.describe('The entries that the viewer can tell are theirs, of all that the viewer sees.'),
  waitSeconds: Summary.describe('How long a fight waited for each of their moves, within one game night.'),
  overrides: whole('Their rulings that stand on the timeline.').nullable(),
  undos: whole('Their undos and rewinds.').nullable(),
  redos: whole('Their redos.').nullable(),
  retcons: whole('Their retcons.').nullable(),
  reverts: whole('Their reverts of retcons.').nullable(),
});

const GameNightStats = shape('GameNightStats', 'What was played on one game night.', {
  gameNight: GameNight,
  seconds: decimal('How long it lasted. Null while it is open.').nullable(),
  entries: whole('The entries that were played.'),
  fights: whole('The fights that began.'),
});

export const tableAnalytics: readonly Operation[] = [
  campaignQuery({
    name: 'memberStats',
    description: "Each member's share of the play, how long the table waited for them, and a GM's corrections.",
    route: 'GET /analytics/members',
    input: FilterPageParameters,
    output: connection('MemberStats', "members' parts in the play", MemberStats),
    async run(reading, question) {
      const { entries, members, waits } = await analyse(reading, tableStatistic, question);
      const corrections = await correctionsOf(reading, question);
      const forGm = (count = 0): number | null => (corrections ? count : null);
      return paginateList(question, reading.revision, [...reading.access.aggregate.roster.members], ({ id, name }) => {
        const { undos, redos, retcons, reverts } = corrections?.get(id) ?? {};
        return {
          member: { id, name },
          share: ratio(members.get(id)?.entries, entries),
          waitSeconds: summarise(waits.get(id) ?? Map()),
          overrides: forGm(members.get(id)?.overrides),
          undos: forGm(undos),
          redos: forGm(redos),
          retcons: forGm(retcons),
          reverts: forGm(reverts),
        };
      });
    },
  }),
  campaignQuery({
    name: 'gameNightStats',
    description: 'How long each game night lasted, and how much was played on it.',
    route: 'GET /analytics/game-nights',
    input: FilterPageParameters,
    output: connection('GameNightStats', "game nights' totals", GameNightStats),
    async run(reading, question) {
      const { gameNights } = await analyse(reading, tableStatistic, question);
      const nights = nightsOf(reading).filter(({ id }) => (question.gameNight ?? id) === id);
      return paginateList(question, reading.revision, nights.toArray(), (gameNight) => {
        const { id, openedAt, closedAt } = gameNight;
        const { entries = 0, fights = 0 } = gameNights.get(id) ?? {};
        return { gameNight, seconds: closedAt === null ? null : secondsBetween(openedAt, closedAt), entries, fights };
      });
    },
  }),
  campaignQuery({
    name: 'diceStats',
    description: 'How the dice fell, against the exact odds of each roll. Dice that were typed in are counted apart.',
    route: 'GET /analytics/dice',
    input: FilterParameters,
    output: DiceReport,
    run: async (reading, question) => diceReport(await analyse(reading, diceStatistic, question)),
  }),
];
