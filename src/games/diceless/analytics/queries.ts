import { CharacterStats, characterStats } from './character-stats.js';
import { characterStudy } from './characters.js';
import { FightLength, fightStudy } from './fights.js';
import { HeadToHead, headToHead, headToHeadStudy } from './head-to-head.js';
import { SkillStats, skillStats, skillStudy } from './skills.js';
import { summarise, Summary } from '../../../engine/analytics/measures.js';
import { Analysis } from '../../../campaigns/analytics/analysis.js';
import { castOf, scopeOf } from '../../../campaigns/analytics/question.js';
import { paginateList } from '../../../campaigns/reading/paging.js';
import { distinct } from '../../../engine/lists.js';
import { listOf, shape } from '../../../engine/shapes.js';
import { connection, connectionFields } from '../../../engine/queries/answers.js';
import { ofDiceless } from '../reading.js';
import { Id, optional } from '../../../engine/input/fields.js';
import { Parameters } from '../../../engine/input/input-class.js';
import { campaignQuery, type Operation } from '../../../campaigns/operations/operation.js';
import { FilterPageParameters, FilterParameters } from '../../../engine/analytics/filters.js';

const characters = new Analysis(characterStudy);
const skills = new Analysis(skillStudy);
const records = new Analysis(headToHeadStudy);
const lengths = new Analysis(fightStudy);

@Parameters()
class HeadToHeadParameters extends FilterPageParameters {
  @Id('Only against this character.', optional)
  opponent?: string;
}

export const fightAnalytics: readonly Operation[] = [
  campaignQuery({
    name: 'characterStats',
    description: "Each character's fights, damage, healing and Sanity, oldest character first. For the diceless game.",
    route: 'GET /analytics/characters',
    input: FilterPageParameters,
    output: connection<object>('CharacterStats', "characters' totals", CharacterStats),
    async run(reading, question) {
      const scope = scopeOf(reading, question);
      // One pass counts everyone, and so serves whichever characters are asked about.
      const { character, kind, ...ofEveryone } = question;
      const tallies = await characters.of(ofDiceless(reading), ofEveryone);
      // As first played, some who have totals may have been struck since.
      const counted = [...tallies.keys()].filter((id) => scope.includes(id)).sort();
      const ids = distinct([...castOf(reading, question), ...counted]);
      return paginateList(question, reading.revision, ids, (id) => characterStats(id, tallies.get(id), reading.sight));
    },
  }),
  campaignQuery({
    name: 'skillStats',
    description:
      'How often each skill and spell is picked, used, countered and on the winning side. For the diceless game.',
    route: 'GET /analytics/skills',
    input: FilterParameters,
    output: shape('SkillReport', 'How the skills and spells have fared.', {
      nodes: listOf(SkillStats, 'Every combat skill, major spell and utility skill of the game.'),
    }),
    async run(reading, question) {
      const { state, sight } = ofDiceless(reading);
      const visible = castOf(reading, question).filter((id) => sight.sees('SHEET', id));
      const sheets = visible.map((id) => state.characters.get(id).sheet);
      return { nodes: skillStats(await skills.of(ofDiceless(reading), question), sheets) };
    },
  }),
  campaignQuery({
    name: 'headToHead',
    description: "Each character's record against each opponent whom they have met. For the diceless game.",
    route: 'GET /analytics/head-to-head',
    input: HeadToHeadParameters,
    output: connection('HeadToHead', 'head-to-head records', HeadToHead),
    async run(reading, { opponent, ...question }) {
      // An opponent who isn't there is refused as a character is.
      scopeOf(reading, { ...question, character: opponent });
      const pairs = (await records.of(ofDiceless(reading), question)).toArray();
      const wanted = opponent === undefined ? pairs : pairs.filter(([pair]) => pair.endsWith(` ${opponent}`));
      return paginateList(question, reading.revision, wanted, headToHead);
    },
  }),
  campaignQuery({
    name: 'fightStats',
    description: 'How long the finished fights took, in the order in which they ended. For the diceless game.',
    route: 'GET /analytics/fights',
    input: FilterPageParameters,
    output: shape('FightReport', 'The length of fights in brief, and a page of them.', {
      turns: Summary.describe('Their lengths in turns.'),
      seconds: Summary.describe('Their lengths in real time.'),
      ...connectionFields('FightLength', FightLength),
    }),
    async run(reading, question) {
      const { fights, turns, seconds } = await lengths.of(ofDiceless(reading), question);
      const page = await paginateList(question, reading.revision, fights.toArray(), (fight) => fight);
      return { turns: summarise(turns), seconds: summarise(seconds), ...page };
    },
  }),
];
