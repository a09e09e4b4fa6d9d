import { Map, OrderedMap } from 'immutable';
import type { z } from 'zod';
import {
  choice,
  type Credit,
  credit,
  decimal,
  identifier,
  present,
  shape,
  type Statistic,
  type Tallies,
  text,
  whole,
} from '../../../engine/index.js';
import type { CauseNames } from '../homebrew/cause.js';
import type { DicelessState } from '../state.js';
import { type DicelessSeenEvent, ofTypes } from './seen-events.js';

export const HomebrewStats = shape('HomebrewStats', "How one of the table's own abilities or conditions has fared.", {
  id: identifier('The ability or the condition.'),
  kind: choice('HomebrewKind', 'What a GM can define that has effects.', ['ABILITY', 'CONDITION']),
  name: text('What it was last called.'),
  uses: whole('How often it was used, or for a condition applied.'),
  resisted: whole('How many targets it spared.'),
  hpDamageDealt: decimal('The HP that its hits really took.'),
  guardDamageDealt: decimal('The Guard that its hits really took.'),
  healingGiven: decimal('The HP that it restored, where the viewer sees that HP.'),
  sanityTaken: decimal('The temporary Sanity that it took, where the viewer sees that Sanity.'),
});
type HomebrewStats = z.infer<typeof HomebrewStats>;
type Figure = Exclude<keyof HomebrewStats, 'id' | 'kind' | 'name'>;

const NOTHING: Record<Figure, number> = {
  uses: 0,
  resisted: 0,
  hpDamageDealt: 0,
  guardDamageDealt: 0,
  healingGiven: 0,
  sanityTaken: 0,
};
const FIGURES = HomebrewStats.omit({ id: true, kind: true, name: true }).keyof().options;
const BYTES_A_DEFINITION = 600;

type AbilityUse = DicelessSeenEvent<'AbilityUsed'>;

const TYPES = [
  'AbilityUsed',
  'ConditionBegan',
  'AbilityResisted',
  'HitLanded',
  'HitSuffered',
  'WoundHealed',
  'SanityLost',
] as const;

/** Who is credited with an event, and with what. */
function shareOf({
  event,
}: DicelessSeenEvent<(typeof TYPES)[number]>): [by: string | undefined, Partial<Record<Figure, number>>] {
  switch (event.type) {
    case 'AbilityUsed':
      return [event.character, { uses: 1 }];
    case 'ConditionBegan':
      return [event.by, { uses: 1 }];
    case 'AbilityResisted':
      return [event.by, { resisted: 1 }];
    case 'HitLanded':
    case 'HitSuffered':
      return [event.attacker, { hpDamageDealt: event.hp, guardDamageDealt: event.guard }];
    case 'WoundHealed':
      return [event.by, { healingGiven: event.points }];
    case 'SanityLost':
      return [event.by, { sanityTaken: event.points }];
  }
}

/** The effects of a hidden NPC's ability name no cause, so that is for whoever sees the use as well. */
function causeOf(named: CauseNames, by: string | undefined, uses: readonly AbilityUse[]): CauseNames {
  if (named.name !== undefined) return named;
  return uses.find(({ event }) => event.character === by && event.fight === undefined)?.event ?? named;
}

export interface HomebrewUsage {
  /** By kind and id, in the order in which each first counted. */
  readonly named: OrderedMap<string, Pick<HomebrewStats, 'id' | 'kind' | 'name'>>;
  readonly tallies: Tallies<Figure>;
}

/** It reads only what the viewer is shown, so it names nothing that is still a secret. */
export const homebrewStatistic: Statistic<DicelessState, HomebrewUsage> = {
  name: 'homebrew',
  start: { named: OrderedMap(), tallies: Map() },
  add(usage, { counted, scope }) {
    const uses = ofTypes(counted, 'AbilityUsed');
    return ofTypes(counted, ...TYPES).reduce(({ named, tallies }, seenEvent) => {
      const [by, figures] = shareOf(seenEvent);
      const { ability, condition, name } = causeOf(seenEvent.event, by, uses);
      const id = ability ?? condition;
      if (id === undefined || name === undefined || !scope.includesAny(() => present(by))) return { named, tallies };
      const kind = ability === undefined ? 'CONDITION' : 'ABILITY';
      const key = `${kind} ${id}`;
      const credits = FIGURES.map((figure): Credit<Figure> => [key, figure, figures[figure] ?? 0]);
      return { named: named.set(key, { id, kind, name }), tallies: credit(tallies, credits) };
    }, usage);
  },
  weigh: ({ named }) => named.size * BYTES_A_DEFINITION,
};

export const homebrewStats = ({ named, tallies }: HomebrewUsage): HomebrewStats[] =>
  named.toArray().map(([key, head]) => ({ ...head, ...NOTHING, ...tallies.get(key) }));
