import { Map } from 'immutable';
import { type Credit, credit, type SeenEvent, type Statistic, type Tallies } from '../../../engine/index.js';
import { hpOf } from '../character/character.js';
import type { HarmCause, Remedy } from '../character/wound-events.js';
import type { DicelessState } from '../state.js';
import type { Figure } from './character-stats.js';
import { fightersAt, ofTypes, resultFor } from './seen-events.js';

type SeenEvents = readonly SeenEvent<DicelessState>[];
type Credits = Credit<Figure>[];

const BYTES_A_CHARACTER = 400;
const RULING = 'gm.ruling';

const FATES = {
  FighterEntered: 'fights',
  FighterDefeated: 'defeats',
  FighterEscaped: 'escapes',
  FighterYielded: 'yields',
} as const;

const forFights = (seenEvents: SeenEvents): Credits => [
  ...ofTypes(seenEvents, 'FighterEntered', 'FighterDefeated', 'FighterEscaped', 'FighterYielded').map(
    ({ event }): Credit<Figure> => [event.character, FATES[event.type]],
  ),
  ...ofTypes(seenEvents, 'FightEnded').flatMap((seenEvent) =>
    fightersAt(seenEvent).map((fighter): Credit<Figure> => [fighter.character, resultFor(fighter, seenEvent.event)]),
  ),
];

const forHits = (seenEvents: SeenEvents): Credits =>
  ofTypes(seenEvents, 'HitLanded', 'HitSuffered', 'HitMissed').flatMap(({ event }): Credits => {
    const { attacker, character } = event;
    const prevented = event.type === 'HitSuffered' ? 0 : (event.prevented ?? 0);
    const { hp, guard, overkill = 0 } = event.type === 'HitMissed' ? { hp: 0, guard: 0 } : event;
    return [
      [attacker, 'hpDamageDealt', hp],
      [attacker, 'guardDamageDealt', guard],
      [attacker, 'preventedDamageDealt', prevented],
      [attacker, 'overkillDealt', overkill],
      [character, 'hpDamageTaken', hp],
      [character, 'guardDamageTaken', guard],
      [character, 'preventedDamageTaken', prevented],
      [character, 'overkillTaken', overkill],
    ];
  });

const harmBy = (cause: HarmCause): Figure => (cause === 'WITHERING' ? 'witheringTaken' : 'otherHpLost');

const HEALING: Record<Remedy, Figure> = {
  TIME: 'naturalHealing',
  REST: 'naturalHealing',
  SPELL: 'healingReceived',
  PHYSICIAN: 'healingReceived',
  ABILITY: 'healingReceived',
  CONDITION: 'healingReceived',
  RULING: 'hpAdjusted',
};

const forWounds = (seenEvents: SeenEvents): Credits =>
  ofTypes(seenEvents, 'HpLost', 'WoundHealed', 'GuardGained', 'GuardLost').flatMap(
    ({ event, before, after }): Credits => {
      const { character, rule } = event;
      if (event.type === 'HpLost')
        return [rule === RULING ? [character, 'hpAdjusted', -event.hp] : [character, harmBy(event.cause), event.hp]];
      const { points } = event;
      if (event.type === 'WoundHealed') {
        // Version 1 of the rules recorded the whole wound, even where it lay beyond a lowered maximum.
        const regained = hpOf(after.characters.get(character)) - hpOf(before.characters.get(character));
        return [
          [character, HEALING[event.remedy], regained],
          [event.by, 'healingGiven', regained],
        ];
      }
      return rule === RULING ? [[character, 'guardAdjusted', event.type === 'GuardLost' ? -points : points]] : [];
    },
  );

const forSanity = (seenEvents: SeenEvents): Credits =>
  ofTypes(seenEvents, 'SanityLost', 'SanityRestored', 'PermanentSanityLost', 'PermanentSanityRegained').flatMap(
    ({ event: { type, rule, character, points } }): Credits => {
      // Only a ruling gives permanent Sanity back.
      if (type === 'PermanentSanityRegained') return [[character, 'permanentSanityAdjusted', points]];
      if (type === 'PermanentSanityLost') {
        return [
          rule === RULING
            ? [character, 'permanentSanityAdjusted', -points]
            : [character, 'permanentSanityLost', points],
        ];
      }
      if (rule === RULING) return [[character, 'sanityAdjusted', type === 'SanityLost' ? -points : points]];
      // Following the ceiling down is the permanent loss over again.
      if (type === 'SanityRestored' || rule === 'sanity.ceiling') return [];
      return [[character, rule === 'magic.casting' ? 'sanitySpent' : 'sanityLostToHorror', points]];
    },
  );

/** Everyone's totals, whichever characters the filter asks about. */
export const characterStatistic: Statistic<DicelessState, Tallies<Figure>> = {
  name: 'character',
  start: Map(),
  add: (tallies, { counted }) =>
    credit(
      tallies,
      [forFights, forHits, forWounds, forSanity].flatMap((creditsFor) => creditsFor(counted)),
    ),
  weigh: ({ size }) => size * BYTES_A_CHARACTER,
};
