import {
  connection,
  connectionFields,
  distinct,
  FilterPageParameters,
  FilterParameters,
  type GameQuery,
  Id,
  listOf,
  optional,
  Parameters,
  shape,
  summarise,
  Summary,
  Whole,
} from '../../../engine/index.js';
import { defineQuery } from '../define-query.js';
import type { DicelessState } from '../state.js';
import { CharacterStats, characterStats } from './character-stats.js';
import { characterStatistic } from './characters.js';
import { damageStatistic, DamageStats, damageStats, mostDamageFirst } from './damage.js';
import { FightLength, fightStatistic } from './fights.js';
import { HeadToHead, headToHead, headToHeadStatistic } from './head-to-head.js';
import { homebrewStatistic, HomebrewStats, homebrewStats } from './homebrew.js';
import { skillStatistic, SkillStats, skillStats } from './skills.js';

@Parameters()
class HeadToHeadParameters extends FilterPageParameters {
  @Id('Only against this character.', optional)
  opponent?: string;
}

@Parameters()
class DamageParameters extends FilterPageParameters {
  @Whole('The most nights to list for each character.', { default: 20, min: 0, max: 100 })
  maxNights!: number;
}

export const analyticsQueries: readonly GameQuery<DicelessState>[] = [
  defineQuery({
    name: 'characterStats',
    description: "Each character's fights, damage, healing and Sanity, oldest character first. For the diceless game.",
    route: 'GET /analytics/characters',
    input: FilterPageParameters,
    output: connection<object>('CharacterStats', "characters' totals", CharacterStats),
    async run(table, question) {
      const scope = table.scopeOf(question);
      // One pass counts everyone, and so serves whichever characters are asked about.
      const { character, kind, ...ofEveryone } = question;
      const tallies = await table.count(characterStatistic, ofEveryone);
      // As first played, some who have totals may have been struck since.
      const counted = [...tallies.keys()].filter((id) => scope.includes(id)).sort();
      const ids = distinct([...table.castOf(question), ...counted]);
      return table.page(question, ids, (id) => characterStats(id, tallies.get(id), table.sight));
    },
  }),
  defineQuery({
    name: 'damageStats',
    description: 'Who dealt and took damage, and on which nights, those with the most first. For the diceless game.',
    route: 'GET /analytics/damage',
    input: DamageParameters,
    output: connection('DamageStats', "characters' damage", DamageStats),
    async run(table, { maxNights, ...question }) {
      const scope = table.scopeOf(question);
      const { character, kind, ...ofEveryone } = question;
      const ranked = mostDamageFirst(await table.count(damageStatistic, ofEveryone));
      const wanted = ranked.filter(([id]) => scope.includes(id));
      return table.page(question, wanted, (account) => damageStats(account, maxNights));
    },
  }),
  defineQuery({
    name: 'skillStats',
    description:
      'How often each skill and spell is picked, used, countered and on the winning side. For the diceless game.',
    route: 'GET /analytics/skills',
    input: FilterParameters,
    output: shape('SkillReport', 'How the skills and spells have fared.', {
      nodes: listOf(SkillStats, 'Every combat skill, major spell and utility skill of the game.'),
    }),
    async run(table, question) {
      const { state, sight } = table;
      const visible = table.castOf(question).filter((id) => sight.sees('SHEET', id));
      const sheets = visible.map((id) => state.characters.get(id).sheet);
      return { nodes: skillStats(await table.count(skillStatistic, question), sheets) };
    },
  }),
  defineQuery({
    name: 'homebrewStats',
    description:
      "How often each of the table's own abilities and conditions was used, and what it did. For the diceless game.",
    route: 'GET /analytics/homebrew',
    input: FilterPageParameters,
    output: connection('HomebrewStats', 'abilities and conditions', HomebrewStats),
    run: async (table, question) => table.page(question, homebrewStats(await table.count(homebrewStatistic, question))),
  }),
  defineQuery({
    name: 'headToHead',
    description: "Each character's record against each opponent whom they have met. For the diceless game.",
    route: 'GET /analytics/head-to-head',
    input: HeadToHeadParameters,
    output: connection('HeadToHead', 'head-to-head records', HeadToHead),
    async run(table, { opponent, ...question }) {
      // An opponent who isn't there is refused as a character is.
      table.scopeOf({ ...question, character: opponent });
      const pairs = (await table.count(headToHeadStatistic, question)).toArray();
      const wanted = opponent === undefined ? pairs : pairs.filter(([pair]) => pair.endsWith(` ${opponent}`));
      return table.page(question, wanted, headToHead);
    },
  }),
  defineQuery({
    name: 'fightStats',
    description: 'How long the finished fights took, in the order in which they ended. For the diceless game.',
    route: 'GET /analytics/fights',
    input: FilterPageParameters,
    output: shape('FightReport', 'The length of fights in brief, and a page of them.', {
      turns: Summary.describe('Their lengths in turns.'),
      seconds: Summary.describe('Their lengths in real time.'),
      ...connectionFields('FightLength', FightLength),
    }),
    async run(table, question) {
      const { fights, turns, seconds } = await table.count(fightStatistic, question);
      const page = await table.page(question, fights.toArray());
      return { turns: summarise(turns), seconds: summarise(seconds), ...page };
    },
  }),
];
