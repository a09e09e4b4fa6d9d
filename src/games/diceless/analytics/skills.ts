import { Map, Set } from 'immutable';
import type { z } from 'zod';
import {
  choice,
  credit,
  type Credit,
  distinct,
  Ratio,
  ratio,
  type SeenEntry,
  shape,
  type Statistic,
  type Tallies,
  text,
  whole,
} from '../../../engine/index.js';
import type { Sheet } from '../character/sheet.js';
import { CombatSkillName } from '../combat-skills/names.js';
import { SpellName } from '../spells/names.js';
import type { DicelessState } from '../state.js';
import { UtilitySkillName } from '../utility-skills/names.js';
import { type DicelessSeenEvent, fightersAt, ofTypes, resultFor } from './seen-events.js';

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
function usesIn({ counted }: SeenEntry<DicelessState>): { character: string; name: string; fight: string | null }[] {
  const seenEvents = ofTypes(counted, 'CombatSkillSpent', 'SpellCast', 'SpellFailed', 'SpellCountered', 'SkillUsed');
  const firstTry = seenEvents.find(({ event }) => event.type === 'SkillUsed');
  return seenEvents.flatMap((seenEvent) => {
    const { event, fight } = seenEvent;
    if (event.type === 'SpellCountered' && event.counter === 'CHAOS') return [];
    if (event.type === 'SkillUsed' && seenEvent !== firstTry) return [];
    return { character: event.character, name: 'spell' in event ? event.spell : event.skill, fight };
  });
}

function forOutcomes({ counted, scope }: SeenEntry<DicelessState>): Credit<Figure>[] {
  const own = counted.filter(({ event: { character } }) => character !== undefined && scope.includes(character));
  const counters = ofTypes(own, 'CombatSkillCountered', 'SpellCountered');
  const successes = ofTypes(own, 'SkillUsed').filter(({ event }) => event.outcome !== 'FAILURE');
  return [
    ...counters.map(({ event }): Credit<Figure> => ['spell' in event ? event.spell : event.skill, 'countered']),
    ...distinct(successes.map(({ event }) => event.skill)).map((skill): Credit<Figure> => [skill, 'succeeded']),
  ];
}

function forEnd(
  { inFights }: Usage,
  seenEntry: SeenEntry<DicelessState>,
  seenEvent: DicelessSeenEvent<'FightEnded'>,
): Credit<Figure>[] {
  return fightersAt(seenEvent).flatMap((fighter) => {
    const { character } = fighter;
    if (!seenEntry.scope.includes(character)) return [];
    const used = inFights.get(seenEvent.event.fight)?.get(character) ?? Set<string>();
    const brought = seenEntry.sight.sees('SHEET', character)
      ? listedOn(seenEvent.after.characters.get(character).sheet)
      : [];
    const hasWon = resultFor(fighter, seenEvent.event) === 'wins';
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

export const skillStatistic: Statistic<DicelessState, Usage> = {
  name: 'skill',
  start: { tallies: Map(), inFights: Map() },
  add(usage, seenEntry) {
    const uses = usesIn(seenEntry).filter(({ character }) => seenEntry.scope.includes(character));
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
        ...forOutcomes(seenEntry),
        ...ofTypes(seenEntry.counted, 'FightEnded').flatMap((seenEvent) =>
          forEnd({ ...usage, inFights }, seenEntry, seenEvent),
        ),
      ]),
      inFights: inFights.deleteAll(ofTypes(seenEntry.seen, 'FightEnded').map(({ event }) => event.fight)),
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
