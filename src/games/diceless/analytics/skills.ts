import { Map, Set } from 'immutable';
import type { z } from 'zod';
import type { Sheet } from '../character/sheet.js';
import type { DicelessState } from '../state.js';
import { CombatSkillName, SpellName, UtilitySkillName } from '../words.js';
import { distinct } from '../../../engine/lists.js';
import { choice, shape, text, whole } from '../../../engine/shapes.js';
import { credit, Ratio, ratio, type Credit, type Tallies } from '../../../engine/analytics/measures.js';
import type { Scene, Study } from '../../../engine/analytics/scene.js';
import { beatsOf, fightersAt, resultFor, type DicelessBeat } from './beats.js';

const Category = choice('SkillCategory', 'What a sheet can list.', ['COMBAT_SKILL', 'MAJOR_SPELL', 'UTILITY_SKILL']);

export const SkillStats = shape('SkillStats', 'How one skill or spell has fared.', {
  name: text('The skill or the spell, as it is written on a sheet: DIRTY_TRICK.'),
  category: Category,
  picked: Ratio.describe('The sheets that list it, of those that the viewer may see.'),
  uses: whole('How often it was used or attempted, in a fight or outside one.'),
  used: Ratio.describe('How often a fighter used it, of the finished fights to which a visible sheet brought it.'),
  countered: Ratio.describe('The uses that were countered, of all uses.'),
  won: Ratio.describe('How often its user was on the winning side, of the finished fights in which each used it.'),
  succeeded: Ratio.describe('For a utility skill, the uses that succeeded, of all uses.').nullable(),
});

type Figure = 'uses' | 'countered' | 'succeeded' | 'brought' | 'broughtAndUsed' | 'fought' | 'won';

export interface Usage {
  /** By name: no skill shares one with a spell. */
  readonly tallies: Tallies<Figure>;
  /** For each open fight, what each fighter has used in it. */
  readonly inFights: Map<string, Map<string, Set<string>>>;
}

const BYTES_AN_ITEM = 600;

const listedOn = ({ combatSkills, majorSpells, utilitySkills }: Sheet): readonly string[] => [
  ...combatSkills,
  ...majorSpells,
  ...utilitySkills,
];

/** Each use, by the event that begins it. A spell that is interrupted is never cast, and a contest is one use. */
function usesIn({ counted }: Scene<DicelessState>): { character: string; name: string; fight: string | null }[] {
  const beats = beatsOf(counted, 'CombatSkillSpent', 'SpellCast', 'SpellFailed', 'SpellCountered', 'SkillUsed');
  const firstTry = beats.find(({ event }) => event.type === 'SkillUsed');
  return beats.flatMap((beat) => {
    const { event, fight } = beat;
    if (event.type === 'SpellCountered' && event.counter === 'CHAOS') return [];
    if (event.type === 'SkillUsed' && beat !== firstTry) return [];
    return { character: event.character, name: 'spell' in event ? event.spell : event.skill, fight };
  });
}

function forOutcomes({ counted, scope }: Scene<DicelessState>): Credit<Figure>[] {
  const own = counted.filter(({ event: { character } }) => character !== undefined && scope.includes(character));
  const counters = beatsOf(own, 'CombatSkillCountered', 'SpellCountered');
  const successes = beatsOf(own, 'SkillUsed').filter(({ event }) => event.outcome !== 'FAILURE');
  return [
    ...counters.map(({ event }): Credit<Figure> => ['spell' in event ? event.spell : event.skill, 'countered']),
    ...distinct(successes.map(({ event }) => event.skill)).map((skill): Credit<Figure> => [skill, 'succeeded']),
  ];
}

function forEnd({ inFights }: Usage, scene: Scene<DicelessState>, beat: DicelessBeat<'FightEnded'>): Credit<Figure>[] {
  return fightersAt(beat).flatMap((fighter) => {
    const { character } = fighter;
    if (!scene.scope.includes(character)) return [];
    const used = inFights.get(beat.event.fight)?.get(character) ?? Set<string>();
    const brought = scene.sight.sees('SHEET', character) ? listedOn(beat.after.characters.get(character).sheet) : [];
    const hasWon = resultFor(fighter, beat.event) === 'wins';
    return [
      ...brought.map((name): Credit<Figure> => [name, 'brought']),
      ...used.toArray().flatMap((name): Credit<Figure>[] => [
        [name, 'broughtAndUsed', Number(brought.includes(name))],
        [name, 'fought'],
        [name, 'won', Number(hasWon)],
      ]),
    ];
  });
}

export const skillStudy: Study<DicelessState, Usage> = {
  start: { tallies: Map(), inFights: Map() },
  add(usage, scene) {
    const uses = usesIn(scene).filter(({ character }) => scene.scope.includes(character));
    const inFights = uses.reduce(
      (next, { character, name, fight }) =>
        fight === null
          ? next
          : next.update(fight, Map(), (all) => all.update(character, Set(), (own) => own.add(name))),
      usage.inFights,
    );
    return {
      tallies: credit(usage.tallies, [
        ...uses.map(({ name }): Credit<Figure> => [name, 'uses']),
        ...forOutcomes(scene),
        ...beatsOf(scene.counted, 'FightEnded').flatMap((beat) => forEnd({ ...usage, inFights }, scene, beat)),
      ]),
      inFights: inFights.deleteAll(beatsOf(scene.seen, 'FightEnded').map(({ event }) => event.fight)),
    };
  },
  weigh: ({ tallies, inFights }) => BYTES_AN_ITEM * inFights.reduce((items, { size }) => items + size, tallies.size),
};

const NAMES = { COMBAT_SKILL: CombatSkillName, MAJOR_SPELL: SpellName, UTILITY_SKILL: UtilitySkillName };

/** Every skill and spell of the game. `sheets` are those that count towards `picked`. */
export function skillStats({ tallies }: Usage, sheets: readonly Sheet[]): z.infer<typeof SkillStats>[] {
  const picks = Map<string, number>().withMutations((all) => {
    for (const name of sheets.flatMap(listedOn)) all.set(name, all.get(name, 0) + 1);
  });
  return Category.options.flatMap((category) =>
    NAMES[category].options.map((name) => {
      const { uses = 0, countered, succeeded, brought, broughtAndUsed, fought, won } = tallies.get(name) ?? {};
      return {
        name,
        category,
        picked: ratio(picks.get(name), sheets.length),
        uses,
        used: ratio(broughtAndUsed, brought),
        countered: ratio(countered, uses),
        won: ratio(won, fought),
        succeeded: category === 'UTILITY_SKILL' ? ratio(succeeded, uses) : null,
      };
    }),
  );
}
